triptych_sources(triptych_shell
    opener.cpp opener.h
    recent_files.cpp recent_files.h
    saver.cpp saver.h
)
