triptych_sources(triptych_shell
    opener.cpp opener.h
    picture_list.cpp picture_list.h
    puzzle_chooser.cpp puzzle_chooser.h
    recent_files.cpp recent_files.h
    recovery_dialog.cpp recovery_dialog.h
    recovery_banner.cpp recovery_banner.h
    saver.cpp saver.h
)
