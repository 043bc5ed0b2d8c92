triptych_sources(triptych_core
    judge.cpp judge.h
    luby.h
    race.cpp race.h
    schedule.cpp schedule.h
    search.h
)
