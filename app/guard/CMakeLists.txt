triptych_sources(triptych-guard
    family.cpp family.h
    main.cpp
)
