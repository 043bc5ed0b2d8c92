triptych_sources(triptych_shell
    code_pane.cpp code_pane.h
    listing_view.cpp listing_view.h
    preferred_code_language.h
    variables_view.cpp variables_view.h
)
