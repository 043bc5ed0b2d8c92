triptych_sources(triptych_puzzles
    card_writer.cpp card_writer.h
    detour_figure.cpp detour_model.h detour_view.cpp
    layers_model.h layers_painters.cpp layers_view.cpp
    search_view.cpp
    square_view.cpp
    sum_figure.cpp sum_figure.h
    sum_view.cpp
    variables.h
    why_controls.cpp why_controls.h
)
