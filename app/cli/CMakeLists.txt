triptych_sources(triptych-cli
    analyse.cpp
    answer_output.cpp answer_output.h
    check.cpp
    commands.h
    generate.cpp
    main.cpp
    make_tests.cpp
    mark.cpp
    program.cpp
    puzzle_arguments.cpp puzzle_arguments.h
    run_arguments.cpp run_arguments.h
    solve.cpp
    test.cpp
)
