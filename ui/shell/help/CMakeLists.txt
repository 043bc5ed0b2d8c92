triptych_sources(triptych_shell
    manual_page.cpp manual_page.h manual_window.cpp manual_window.h shortcuts_dialog.cpp shortcuts_dialog.h)
set_source_files_properties(manual_window.cpp TARGET_DIRECTORY triptych_shell
    PROPERTIES COMPILE_DEFINITIONS TRIPTYCH_MANUAL_FROM_PROGRAM="${TRIPTYCH_MANUAL_FROM_PROGRAM}")
