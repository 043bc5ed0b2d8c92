triptych_sources(ui_tests
    main.cpp
    program_run.cpp program_run.h
    random_play.cpp random_play.h
    window_driver.cpp window_driver.h
)

add_subdirectory(document)
add_subdirectory(export)
add_subdirectory(hanoi)
add_subdirectory(knights)
add_subdirectory(links)
add_subdirectory(marking)
add_subdirectory(shell)
