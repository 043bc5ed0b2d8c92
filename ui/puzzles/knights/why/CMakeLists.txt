triptych_sources(triptych_puzzles
    queue_figure.cpp queue_figure.h
    riding_controls.cpp riding_controls.h
    search_stage.cpp search_stage.h
    square_stage.cpp square_stage.h
    sum_figure.cpp sum_figure.h
    sum_stage.cpp sum_stage.h
)
