triptych_sources(triptych-cli
    analyse.cpp
    check.cpp
    commands.h
    generate.cpp
    main.cpp
    mark.cpp
    puzzle_arguments.cpp puzzle_arguments.h
    solve.cpp
)
