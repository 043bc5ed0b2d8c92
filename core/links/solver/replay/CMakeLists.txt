triptych_sources(triptych_core
    recorder.cpp recorder.h
)
