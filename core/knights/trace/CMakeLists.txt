triptych_sources(triptych_core
    search_trace.cpp search_trace.h
    sum_trace.cpp sum_trace.h
)
