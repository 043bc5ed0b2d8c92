triptych_sources(triptych_core
    annealer.cpp annealer.h
    band_finder.cpp band_finder.h
    embedding.cpp embedding.h
    mesh.cpp mesh.h
    region_ball.cpp region_ball.h
    sketch.cpp sketch.h
)
