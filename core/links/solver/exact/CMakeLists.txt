triptych_sources(triptych_core
    backtracker.cpp backtracker.h
    exhaustive.cpp exhaustive.h
    formula.cpp formula.h
    sat_search.cpp sat_search.h
    sat_solver.cpp sat_solver.h
    shapes.cpp shapes.h
    sweep.cpp sweep.h
)
