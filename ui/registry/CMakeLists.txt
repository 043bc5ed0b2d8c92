triptych_sources(triptych_stages registry.cpp registry.h)
