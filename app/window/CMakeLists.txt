triptych_sources(triptych
    application.cpp application.h
    export_command.cpp export_command.h
    export_request.cpp export_request.h
    main.cpp
    open_window.cpp open_window.h
)
