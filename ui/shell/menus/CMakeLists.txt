triptych_sources(triptych_shell
    class_menu.cpp class_menu.h edit_menu.cpp edit_menu.h examples_menu.cpp examples_menu.h
    file_menu.cpp file_menu.h help_menu.cpp help_menu.h lesson_menu.cpp lesson_menu.h menu.cpp menu.h
    play_menu.cpp play_menu.h practice_menu.cpp practice_menu.h puzzle_menu.cpp puzzle_menu.h
    view_menu.cpp view_menu.h)
