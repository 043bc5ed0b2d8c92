triptych_sources(triptych_shell
    settled_layer.cpp settled_layer.h
    board_area.cpp board_area.h
    canvas_widget.cpp canvas_widget.h
    viewport.cpp viewport.h
)
