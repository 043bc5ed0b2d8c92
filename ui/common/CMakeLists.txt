add_subdirectory(files)
add_subdirectory(marking)
add_subdirectory(puzzle)
add_subdirectory(wording)
