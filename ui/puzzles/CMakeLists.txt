# The one list of puzzles, in the order of the window's tabs. Each is a folder here and a folder in core.
set(TRIPTYCH_PUZZLES knights links hanoi)

# Defines what `header` declares: a list of every puzzle's NAME::part(), which NAME/`partHeader` declares.
function(triptych_puzzle_list target header Part partHeader)
    string(TOLOWER ${Part} part)
    list(TRANSFORM TRIPTYCH_PUZZLES REPLACE ".+" "#include \"ui/puzzles/\\0/${partHeader}\"\n" OUTPUT_VARIABLE includes)
    list(TRANSFORM TRIPTYCH_PUZZLES REPLACE ".+" "&\\0::${part}()" OUTPUT_VARIABLE entries)
    list(JOIN includes "" includes)
    list(JOIN entries ", " entries)
    configure_file(list.cpp.in ${part}_list.cpp @ONLY)
    triptych_sources(${target} ${header})
    target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${part}_list.cpp")
endfunction()

triptych_puzzle_list(triptych_descriptions descriptions.h Description description/description.h)
triptych_puzzle_list(triptych_puzzles registry.h Kind kind.h)

foreach(puzzle IN LISTS TRIPTYCH_PUZZLES)
    add_subdirectory(${puzzle})
    add_subdirectory(${puzzle}/description)
endforeach()
