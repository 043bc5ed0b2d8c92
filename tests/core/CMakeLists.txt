triptych_sources(core_tests main.cpp)

add_subdirectory(common)
add_subdirectory(hanoi)
add_subdirectory(knights)
add_subdirectory(links)
