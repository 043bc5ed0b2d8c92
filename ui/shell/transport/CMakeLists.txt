triptych_sources(triptych_shell
    scrubber.cpp scrubber.h
    speed_slider.cpp speed_slider.h
    step_field.cpp step_field.h
    transport_bar.cpp transport_bar.h
)
