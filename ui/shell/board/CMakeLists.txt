triptych_sources(triptych_shell
    settled_layer.cpp settled_layer.h
    stage_view.cpp stage_view.h
    surface_view.cpp surface_view.h
    viewport.cpp viewport.h
)
