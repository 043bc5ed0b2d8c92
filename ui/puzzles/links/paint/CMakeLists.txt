triptych_sources(triptych_puzzles
    board_painter.cpp board_painter.h
    colour_vision.cpp colour_vision.h
    discs.cpp discs.h
    marks.cpp marks.h
    palette.cpp palette.h
    picture.cpp picture.h
)
