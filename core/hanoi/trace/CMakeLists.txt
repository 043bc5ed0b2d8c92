triptych_sources(triptych_core
    growth.cpp growth.h
    milestones.cpp milestones.h
    recursion.cpp recursion.h
    routes.cpp routes.h
    state_graph.cpp state_graph.h
    table.cpp table.h
)
