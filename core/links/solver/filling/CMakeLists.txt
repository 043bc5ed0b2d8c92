triptych_sources(triptych_core
    filler.cpp filler.h
    repair.cpp repair.h
    weave.cpp weave.h
)
