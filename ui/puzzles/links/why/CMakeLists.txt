triptych_sources(triptych_puzzles
    event_model.h
    fill_view.cpp
    line_trace.h
    number_card.cpp number_card.h
    numbers_view.cpp
    parity_view.cpp
    reading_view.cpp
    replay_view.cpp
    route_view.cpp
    search_code.cpp
    search_figure.cpp
    search_model.cpp search_model.h
    search_view.cpp
    search_words.cpp search_words.h
)
