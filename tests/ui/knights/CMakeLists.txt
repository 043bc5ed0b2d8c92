triptych_sources(ui_tests
    chess_driver.h knights_code_test.cpp knights_why_test.cpp knights_window_test.cpp)
