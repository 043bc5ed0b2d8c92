triptych_sources(triptych_core
    catalog.cpp catalog.h
    marker.cpp marker.h
)
