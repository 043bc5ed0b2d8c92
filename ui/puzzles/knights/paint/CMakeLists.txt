triptych_sources(triptych_puzzles
    board_layout.cpp board_layout.h
    board_painter.cpp board_painter.h
    colours.cpp colours.h
    distance_painter.cpp distance_painter.h
    heat_painter.cpp heat_painter.h
    marks.cpp marks.h
    numbers_painter.cpp numbers_painter.h
    pieces.cpp pieces.h
    play_painter.cpp play_painter.h
    rounds_painter.cpp rounds_painter.h
    routes.cpp routes.h
)
