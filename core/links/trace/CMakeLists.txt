triptych_sources(triptych_core
    backtracking.cpp backtracking.h
    search_board.cpp search_board.h
)
