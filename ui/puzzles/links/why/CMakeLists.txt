triptych_sources(triptych_puzzles
    ledger.cpp ledger.h
    numbers_view.cpp
    parity_view.cpp
    replay_view.cpp
    search_view.cpp
    search_words.cpp search_words.h
)
