triptych_sources(triptych_common
    code_language.cpp code_language.h
    listing.cpp listing.h
)
