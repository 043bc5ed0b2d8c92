triptych_sources(ui_tests
    export_command_test.cpp export_dialogs_test.cpp export_materials_test.cpp export_support.h
    phone_browser.cpp phone_browser.h
    web_page_test.cpp)
