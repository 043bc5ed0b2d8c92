triptych_sources(triptych_puzzles
    call_tree_figure.cpp call_tree_figure.h
    card_figure.cpp card_figure.h
    count_figure.cpp count_figure.h
    durations.cpp durations.h
    graph_figure.cpp graph_figure.h
    graph_layout.cpp graph_layout.h
    graph_stage.cpp graph_stage.h
    growth_figure.cpp growth_figure.h
    growth_stage.cpp growth_stage.h
    milestone_figure.cpp milestone_figure.h
    milestone_stage.cpp milestone_stage.h
    recursion_stage.cpp recursion_stage.h
    table_figure.cpp table_figure.h
    table_stage.cpp table_stage.h
)
