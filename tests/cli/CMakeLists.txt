triptych_sources(cli_tests
    cli_commands_test.cpp
    cli_files_test.cpp
    cli_solve_test.cpp
    decoding_test.cpp
    main.cpp
    program.cpp program.h
    translations_test.cpp
)

add_subdirectory(programs)
add_subdirectory(puzzles)
add_subdirectory(wording)
