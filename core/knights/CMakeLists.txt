triptych_sources(triptych_core
    checker.cpp checker.h
    distance_table.cpp distance_table.h
    distances.cpp distances.h
    editing.cpp editing.h
    format.cpp format.h
    gathering.cpp gathering.h
    generator.cpp generator.h
    heat_map.cpp heat_map.h
    hint.cpp hint.h
    levels.cpp levels.h
    position.cpp position.h
    puzzle.cpp puzzle.h
    remaining_moves.cpp remaining_moves.h
    rounds.cpp rounds.h
    solver.cpp solver.h
    timeline.cpp timeline.h
)

add_subdirectory(testing)
add_subdirectory(trace)
