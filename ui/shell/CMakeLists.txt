triptych_sources(triptych_shell
    activity.cpp activity.h
    banner.cpp banner.h
    form_rows.cpp form_rows.h
    header_bar.cpp header_bar.h
    main_window.cpp main_window.h
    manual_page.cpp manual_page.h
    manual_window.cpp manual_window.h
    preferred_language.cpp preferred_language.h
    random_shape_form.cpp random_shape_form.h
    shortcuts_dialog.cpp shortcuts_dialog.h
    view_picker.cpp view_picker.h
    window_model.cpp window_model.h
    workspace.cpp workspace.h
)
set_source_files_properties(manual_window.cpp TARGET_DIRECTORY triptych_shell
    PROPERTIES COMPILE_DEFINITIONS TRIPTYCH_MANUAL_FROM_PROGRAM="${TRIPTYCH_MANUAL_FROM_PROGRAM}")

add_subdirectory(board)
add_subdirectory(code)
add_subdirectory(commands)
add_subdirectory(export)
add_subdirectory(lesson)
add_subdirectory(levels)
add_subdirectory(look)
add_subdirectory(marking)
add_subdirectory(menus)
add_subdirectory(panel)
add_subdirectory(programs)
add_subdirectory(transport)
