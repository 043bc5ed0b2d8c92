triptych_sources(triptych_terminal
    arguments.cpp arguments.h
    console.cpp console.h
    exit_code.h
)
