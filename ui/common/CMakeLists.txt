triptych_sources(triptych_common collect.h)

add_subdirectory(files)
add_subdirectory(marking)
add_subdirectory(programs)
add_subdirectory(puzzle)
add_subdirectory(running)
add_subdirectory(testing)
add_subdirectory(wording)
