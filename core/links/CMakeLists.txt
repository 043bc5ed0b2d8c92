triptych_sources(triptych_core
    checker.cpp checker.h
    completion.cpp completion.h
    drawing.cpp drawing.h drawing_moves.cpp
    editing.cpp editing.h
    format.cpp format.h
    generator.cpp generator.h
    hint.cpp hint.h
    hint_goal.cpp hint_goal.h
    obstacles.cpp obstacles.h
    pen.cpp pen.h
    puzzle.h
    random_cover.cpp random_cover.h
    regions.cpp regions.h
    scoring.cpp scoring.h
    side.h
    timeline.cpp timeline.h
)

add_subdirectory(deduction)
add_subdirectory(format)
add_subdirectory(solver)
add_subdirectory(testing)
add_subdirectory(trace)
