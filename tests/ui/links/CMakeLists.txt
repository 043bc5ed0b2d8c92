triptych_sources(ui_tests
    links_session.h links_views_test.cpp
    links_why_test.cpp links_window_test.cpp
)
