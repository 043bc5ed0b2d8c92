triptych_sources(triptych_shell
    cell_flow.cpp cell_flow.h control_list.cpp control_list.h side_panel.cpp side_panel.h
    statement_page.cpp statement_page.h step_list.cpp step_list.h step_rows.cpp step_rows.h
    text_box.cpp text_box.h text_panel.cpp text_panel.h)
