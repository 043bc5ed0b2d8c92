triptych_sources(triptych_core
    cost_queue.h
    packing.cpp packing.h
    route_and_fill.cpp route_and_fill.h
    route_finder.cpp route_finder.h
    router.cpp router.h
)
