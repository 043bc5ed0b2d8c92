triptych_sources(ui_tests
    classroom_test.cpp code_pane_test.cpp layout_test.cpp lesson_test.cpp manual_test.cpp monkey_test.cpp
    painted_text.cpp painted_text.h practice_test.cpp second_screen_test.cpp unsaved_work_test.cpp
    window_test.cpp)
