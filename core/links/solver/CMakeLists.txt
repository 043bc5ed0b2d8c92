triptych_sources(triptych_core
    board.cpp board.h
    proof.cpp proof.h
    replay.cpp replay.h
    solver.cpp solver.h
)

add_subdirectory(bands)
add_subdirectory(exact)
add_subdirectory(filling)
add_subdirectory(proofs)
add_subdirectory(race)
add_subdirectory(replay)
add_subdirectory(routing)
