triptych_sources(triptych_shell
    class_menu.cpp edit_menu.cpp examples_menu.cpp file_menu.cpp help_menu.cpp lesson_menu.cpp
    menu_bar.cpp menu_bar.h play_menu.cpp practice_menu.cpp puzzle_menu.cpp view_menu.cpp)
