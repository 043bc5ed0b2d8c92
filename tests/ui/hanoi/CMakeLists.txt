triptych_sources(ui_tests
    hanoi_program_test.cpp
    hanoi_views_test.cpp
    hanoi_window_test.cpp
)
