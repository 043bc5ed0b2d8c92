triptych_sources(triptych_common
    diagnosis.cpp diagnosis.h
    hunt.cpp hunt.h
    test_design.h
    test_set.cpp test_set.h
    trials.cpp trials.h
)
