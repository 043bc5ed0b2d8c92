triptych_sources(triptych_core
    luby.h
    race.cpp race.h
    schedule.cpp schedule.h
    search.h
)
