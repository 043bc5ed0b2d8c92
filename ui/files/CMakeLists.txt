triptych_sources(triptych_console
    csv.cpp csv.h
    file_result.h
    marking.cpp marking.h
    puzzle_file.cpp puzzle_file.h
    reading.cpp reading.h
    saving.cpp saving.h
)
