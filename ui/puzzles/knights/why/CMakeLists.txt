triptych_sources(triptych_puzzles
    queue_figure.cpp queue_figure.h
    riding_controls.cpp riding_controls.h
    search_view.cpp
    square_view.cpp
    sum_figure.cpp sum_figure.h
    sum_view.cpp
)
