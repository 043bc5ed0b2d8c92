triptych_sources(ui_tests
    links_views_test.cpp
    links_window_test.cpp
)
