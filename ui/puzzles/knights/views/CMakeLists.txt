triptych_sources(triptych_puzzles
    board_view.cpp board_view.h
    edit_view.cpp
    hand.cpp hand.h
    heat_map_view.cpp heat_map_view.h
    hint_words.cpp hint_words.h
    play_view.h
    predict_views.cpp
    review_view.cpp
    try_input.cpp try_model.h try_view.cpp
    views.h
    watch_model.h watch_view.cpp
)
