triptych_sources(triptych_puzzles
    backdrop.cpp backdrop.h
    disk_art.cpp disk_art.h
    disk_painter.cpp disk_painter.h
    legend.cpp legend.h
    peg_layout.cpp peg_layout.h
)
