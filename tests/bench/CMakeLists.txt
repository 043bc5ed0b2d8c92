find_package(benchmark REQUIRED)

add_executable(empty_program empty_program.cpp)
target_link_libraries(empty_program PRIVATE Qt6::Core)

add_executable(triptych-bench)
triptych_sources(triptych-bench
    frames_bench.cpp
    hanoi_bench.cpp
    harness.cpp harness.h
    knights_bench.cpp
    links_bench.cpp
    links_boards.cpp links_boards.h
    links_hints_bench.cpp
    main.cpp
    process.cpp process.h
    programs_bench.cpp
    scoreboard.cpp scoreboard.h
    start_bench.cpp
)
target_link_libraries(triptych-bench PRIVATE triptych_shell benchmark::benchmark)
target_compile_definitions(triptych-bench PRIVATE
    TRIPTYCH_CLI="$<TARGET_FILE:triptych-cli>" TRIPTYCH_EMPTY_PROGRAM="$<TARGET_FILE:empty_program>")
add_dependencies(triptych-bench triptych-cli empty_program)
