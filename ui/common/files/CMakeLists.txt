triptych_sources(triptych_common
    file_result.h
    puzzle_file.cpp puzzle_file.h
    reading.cpp reading.h
    saving.cpp saving.h
)
