triptych_sources(triptych_puzzles
    ledger.cpp ledger.h
    numbers_stage.cpp
    parity_stage.cpp
    replay_stage.cpp
    search_stage.cpp
    search_words.cpp search_words.h
)
