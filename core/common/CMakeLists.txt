triptych_sources(triptych_core
    attempt.h
    error.h
    error_code.h
    grid.h
    limits.h
    outcome.h
    random.h
    step_number.cpp step_number.h
)
