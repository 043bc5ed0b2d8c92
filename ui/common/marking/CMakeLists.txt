triptych_sources(triptych_common
    csv.cpp csv.h
    marking.cpp marking.h
)
