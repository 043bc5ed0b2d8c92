triptych_sources(triptych_puzzles
    core_names.h
    kind.cpp kind.h
    saving.cpp saving.h
    words.cpp words.h
    workbench.cpp workbench.h
)

add_subdirectory(paint)
add_subdirectory(stages)
add_subdirectory(why)
