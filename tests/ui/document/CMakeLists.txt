triptych_sources(ui_tests
    contract_test.cpp
    player_test.cpp
    released_formats_test.cpp
    saved_work_test.cpp
)
