triptych_sources(triptych_common
    access.h access_unix.cpp access_windows.cpp
    file_result.h
    paths.h
    reading.cpp reading.h
    saving.cpp saving.h
)
