triptych_sources(core_tests
    exhaustive_search.cpp exhaustive_search.h
    knights_solver_test.cpp
)
