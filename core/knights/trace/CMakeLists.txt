triptych_sources(triptych_core
    detour_trace.cpp detour_trace.h
    line_steps.h
    ride_trace.cpp ride_trace.h
    search_trace.cpp search_trace.h
    sum_trace.cpp sum_trace.h
)
