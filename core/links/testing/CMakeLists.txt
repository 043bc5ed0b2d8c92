triptych_sources(triptych_core
    inputs.cpp inputs.h
    mistakes.cpp mistakes.h
)
