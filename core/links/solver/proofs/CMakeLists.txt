triptych_sources(triptych_core
    cut_search.cpp cut_search.h
    gap_map.cpp gap_map.h
    survey.cpp survey.h
    tangle_search.cpp tangle_search.h
    threading.cpp threading.h
    window_search.cpp window_search.h
)
