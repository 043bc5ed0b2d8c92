triptych_sources(triptych_puzzles registry.cpp registry.h)

add_subdirectory(knights)
add_subdirectory(links)
add_subdirectory(hanoi)
