triptych_sources(triptych_core
    analysis.cpp analysis.h
    cover_search.cpp cover_search.h
    deducer.cpp deducer.h
    deduction.h
    flaw_finder.cpp flaw_finder.h
    grade.cpp grade.h
    levels.cpp levels.h
    partial_cover.cpp partial_cover.h
    reasoned_hint.cpp reasoned_hint.h
    splitting.cpp splitting.h
)
