triptych_sources(triptych_ui
    opener.cpp opener.h
    recent_files.cpp recent_files.h
    saver.cpp saver.h
)
