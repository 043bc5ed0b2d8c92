triptych_sources(triptych_core
    annealer.cpp annealer.h
    band_finder.cpp band_finder.h
    band_packing.cpp band_packing.h
    band_search.cpp band_search.h
    bucket_queue.h
    cut_finder.cpp cut_finder.h
    dams.cpp dams.h
    embedding.cpp embedding.h
    flaw_tally.h
    layout.cpp layout.h
    mesh.cpp mesh.h
    probe.cpp probe.h
    region_ball.cpp region_ball.h
    sketch.cpp sketch.h
)
