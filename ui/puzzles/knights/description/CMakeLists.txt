triptych_sources(triptych_descriptions
    description.cpp description.h
    faults.cpp faults.h
    test_design.cpp test_design.h
)
