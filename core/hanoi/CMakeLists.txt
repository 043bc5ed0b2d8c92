triptych_sources(triptych_core
    checker.cpp checker.h
    editing.cpp editing.h
    format.cpp format.h
    generator.cpp generator.h
    hint.cpp hint.h
    levels.cpp levels.h
    listing.cpp listing.h
    move_line.cpp move_line.h
    move_reader.cpp move_reader.h
    move_stream.cpp move_stream.h
    plan.cpp plan.h
    puzzle.h
    rules.cpp rules.h
    timeline.cpp timeline.h
    written_move.cpp written_move.h
)

add_subdirectory(testing)
add_subdirectory(trace)
