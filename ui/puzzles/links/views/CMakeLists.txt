triptych_sources(triptych_puzzles
    board_view.cpp board_view.h
    cover_view.cpp
    edit_view.cpp
    next_cell_view.cpp
    review_view.cpp
    timeline_view.cpp timeline_view.h
    try_input.cpp
    try_model.h
    try_view.cpp
    watch_view.cpp
)
