triptych_sources(triptych_shell
    appearance.cpp appearance.h
    flat_style.cpp flat_style.h
    naming.cpp naming.h
    symbols.cpp symbols.h
    tabs.h
    text_label.cpp text_label.h
)
