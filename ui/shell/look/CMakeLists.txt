triptych_sources(triptych_shell
    appearance.cpp appearance.h
    divider.cpp divider.h
    flat_style.cpp flat_style.h
    layouts.cpp layouts.h
    naming.cpp naming.h
    symbols.cpp symbols.h
    tab_bar.cpp tab_bar.h
    text_label.cpp text_label.h
    widgets.cpp widgets.h
)
