triptych_sources(triptych_shell
    board_area.cpp board_area.h board_stack.cpp board_stack.h canvas_widget.cpp canvas_widget.h
    caption_bar.cpp caption_bar.h headline_bar.cpp headline_bar.h readout_row.cpp readout_row.h
    settled_layer.cpp settled_layer.h viewport.cpp viewport.h why_bar.cpp why_bar.h)
