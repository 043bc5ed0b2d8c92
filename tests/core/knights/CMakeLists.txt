triptych_sources(core_tests
    exhaustive_search.cpp exhaustive_search.h
    knights_levels_test.cpp
    knights_solver_test.cpp
    knights_trace_test.cpp
)
