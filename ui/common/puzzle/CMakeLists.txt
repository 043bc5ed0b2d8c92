triptych_sources(triptych_common
    command.cpp command.h
    puzzle_description.h
    recognition.cpp recognition.h
)
