triptych_sources(triptych_shell
    button_flow.cpp button_flow.h
    control_list.cpp control_list.h
    headline_view.cpp headline_view.h
    lesson_panel.cpp lesson_panel.h
    panel_tabs.cpp panel_tabs.h
    readout_row.cpp readout_row.h
    side_panel.cpp side_panel.h
    step_list.cpp step_list.h
    step_rows.cpp step_rows.h
    text_box.cpp text_box.h
    text_panel.cpp text_panel.h
    view_chooser.cpp view_chooser.h
)
