triptych_sources(triptych_puzzles
    board_stage.cpp board_stage.h
    count_question_stage.cpp count_question_stage.h
    edit_stage.cpp edit_stage.h
    hand.cpp hand.h
    move_question_stage.cpp move_question_stage.h
    playable_stage.cpp playable_stage.h
    review_stage.cpp review_stage.h
    try_stage.cpp try_stage.h
    watch_stage.cpp watch_stage.h
)
