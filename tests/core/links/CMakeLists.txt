triptych_sources(core_tests
    links_format_test.cpp
    links_fragments_test.cpp
    links_grid_text_test.cpp
    links_play_test.cpp
    links_trace_test.cpp
)

add_subdirectory(solver)
