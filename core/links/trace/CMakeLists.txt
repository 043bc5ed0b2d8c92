triptych_sources(triptych_core
    backtracking.cpp backtracking.h
    hole_filling.cpp hole_filling.h
    negotiation.cpp negotiation.h
    search_board.cpp search_board.h
    search_tree.cpp search_tree.h
)
