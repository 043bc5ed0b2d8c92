triptych_sources(triptych_core
    advice.cpp advice.h
    assessment.cpp assessment.h
    checker.cpp checker.h
    completion.cpp completion.h
    drawing.cpp drawing.h
    editing.cpp editing.h
    format.cpp format.h
    generator.cpp generator.h
    hint.cpp hint.h
    pen.cpp pen.h
    puzzle.h
    regions.cpp regions.h
    timeline.cpp timeline.h
)

add_subdirectory(formats)
add_subdirectory(solver)
add_subdirectory(trace)
