triptych_sources(core_tests
    hanoi_answer_test.cpp
    hanoi_oracle.h
    hanoi_solver_test.cpp
    hanoi_teaching_test.cpp
)
