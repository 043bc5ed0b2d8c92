triptych_sources(triptych_shell
    dialogs.cpp dialogs.h form.cpp form.h random_shape_fields.cpp random_shape_fields.h)
