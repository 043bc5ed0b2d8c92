triptych_sources(triptych_puzzles
    board_stage.cpp board_stage.h
    edit_stage.cpp edit_stage.h
    hand.cpp hand.h
    heat_map_stage.cpp heat_map_stage.h
    play_stage.cpp play_stage.h
    predict_stages.cpp predict_stages.h
    review_stage.cpp review_stage.h
    try_stage.cpp try_stage.h
    watch_stage.cpp watch_stage.h
)
