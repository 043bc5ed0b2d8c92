triptych_sources(triptych_descriptions
    description.cpp description.h
    faults.cpp faults.h
    printing.cpp printing.h
    verdict.cpp verdict.h
    test_design.cpp test_design.h
)
