triptych_sources(triptych_core
    survey.cpp survey.h
)
