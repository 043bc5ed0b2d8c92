triptych_sources(ui_tests
    hanoi_views_test.cpp
    hanoi_window_test.cpp
)
