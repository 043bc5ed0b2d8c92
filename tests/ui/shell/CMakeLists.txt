triptych_sources(ui_tests
    classroom_test.cpp
    code_pane_test.cpp
    manual_test.cpp
    monkey_test.cpp
    unsaved_work_test.cpp
    window_test.cpp
)
