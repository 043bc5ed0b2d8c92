triptych_sources(triptych_shell
    folder_field.cpp folder_field.h
    mark_table.cpp mark_table.h
    marking_window.cpp marking_window.h
)
