triptych_sources(core_tests
    links_assessment_test.cpp
    links_bands_test.cpp
    links_completion_test.cpp
    links_deduction_test.cpp
    links_generator_test.cpp
    links_methods_test.cpp
    links_oracle.cpp links_oracle.h
    links_proofs_test.cpp
    links_solver_test.cpp
    solo_lane.h
)
