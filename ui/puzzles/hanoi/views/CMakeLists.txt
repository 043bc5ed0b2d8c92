triptych_sources(triptych_puzzles
    board_view.h
    count_question_view.cpp
    edit_view.cpp
    hand.cpp hand.h
    move_question_view.cpp
    playing.cpp playing.h
    review_view.cpp
    try_view.cpp
    views.h
    watch_view.cpp watch_view.h
)
