triptych_sources(triptych_shell
    activity.cpp activity.h
    banner.cpp banner.h
    header_bar.cpp header_bar.h
    main_window.cpp main_window.h
    preferred_language.cpp preferred_language.h
    view_picker.cpp view_picker.h
    window_model.cpp window_model.h
    workspace.cpp workspace.h
)

add_subdirectory(board)
add_subdirectory(code)
add_subdirectory(commands)
add_subdirectory(dialogs)
add_subdirectory(export)
add_subdirectory(help)
add_subdirectory(lesson)
add_subdirectory(levels)
add_subdirectory(look)
add_subdirectory(marking)
add_subdirectory(menus)
add_subdirectory(panel)
add_subdirectory(programs)
add_subdirectory(transport)
