triptych_sources(triptych_puzzles
    board_stage.cpp board_stage.h
    cover_stage.cpp
    edit_stage.cpp
    next_cell_stage.cpp
    review_stage.cpp
    timeline_stage.cpp timeline_stage.h
    try_input.cpp
    try_stage.cpp try_stage.h
    watch_stage.cpp
)
