triptych_sources(triptych_puzzles
    call_tree_figure.cpp
    card_figure.h
    durations.cpp durations.h
    graph_figure.cpp
    graph_model.cpp graph_model.h
    graph_layout.cpp graph_layout.h
    graph_view.cpp
    growth_view.cpp
    milestone_view.cpp
    program_trace.cpp program_trace.h
    recursion_model.cpp recursion_model.h
    recursion_trace.cpp
    recursion_view.cpp
    routes_view.cpp
    table_figure.cpp
    table_model.cpp table_model.h
    table_view.cpp
)
