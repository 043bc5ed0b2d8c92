triptych_sources(triptych_puzzles
    core_names.h
    kind.cpp kind.h
    saving.cpp saving.h
    state.cpp state.h
    words.cpp words.h
)

add_subdirectory(paint)
add_subdirectory(views)
add_subdirectory(why)
