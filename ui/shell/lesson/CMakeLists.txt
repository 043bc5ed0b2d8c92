triptych_sources(triptych_shell
    card_view.cpp card_view.h ink_layer.cpp ink_layer.h presentation.cpp presentation.h
    scene_change_banner.cpp scene_change_banner.h scene_form.cpp scene_form.h
    scene_pictures.cpp scene_pictures.h scene_strip.cpp scene_strip.h teacher_screen.cpp teacher_screen.h)
