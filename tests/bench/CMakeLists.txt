find_package(benchmark REQUIRED)

add_executable(triptych-bench)
triptych_sources(triptych-bench .)
target_link_libraries(triptych-bench PRIVATE triptych_ui benchmark::benchmark)
target_compile_definitions(triptych-bench PRIVATE TRIPTYCH_CLI="$<TARGET_FILE:triptych-cli>")
add_dependencies(triptych-bench triptych-cli)
