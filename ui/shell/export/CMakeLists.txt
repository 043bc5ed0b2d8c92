triptych_sources(triptych_shell
    export_actions.cpp export_actions.h
    export_dialogs.cpp export_dialogs.h
    export_form.cpp export_form.h
    export_run.cpp export_run.h
    material_dialog.cpp material_dialog.h
)
