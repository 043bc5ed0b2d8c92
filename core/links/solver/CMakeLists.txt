triptych_sources(triptych_core
    backtracker.cpp backtracker.h
    band_search.cpp band_search.h
    board.cpp board.h
    cost_queue.h
    exhaustive.cpp exhaustive.h
    filler.cpp filler.h
    formula.cpp formula.h
    luby.h
    packing.cpp packing.h
    proof.cpp proof.h
    race.cpp race.h
    recorder.cpp recorder.h
    repair.cpp repair.h
    replay.cpp replay.h
    route_and_fill.cpp route_and_fill.h
    route_finder.cpp route_finder.h
    router.cpp router.h
    sat_search.cpp sat_search.h
    schedule.cpp schedule.h
    search.h
    shapes.cpp shapes.h
    solver.cpp solver.h
    survey.cpp survey.h
    sweep.cpp sweep.h
    weave.cpp weave.h
)

add_subdirectory(bands)
