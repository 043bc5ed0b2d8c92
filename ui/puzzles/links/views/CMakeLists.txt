triptych_sources(triptych_puzzles
    board_view.cpp board_view.h
    cover_view.cpp
    edit_input.cpp
    edit_model.h
    edit_view.cpp
    hint_display.cpp hint_display.h
    next_cell_view.cpp
    review_view.cpp
    timeline_view.cpp timeline_view.h
    try_input.cpp
    try_model.h
    try_view.cpp
    views.h
    watch_view.cpp
)
