triptych_sources(triptych_shell
    level_bar.cpp level_bar.h
    level_progress.cpp level_progress.h
    levels_dialog.cpp levels_dialog.h
)
