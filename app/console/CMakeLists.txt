triptych_sources(triptych_console
    arguments.cpp arguments.h
    console.cpp console.h
    exit_code.h
    supervisor.cpp supervisor.h
    terminal.h terminal_unix.cpp terminal_windows.cpp
)
