triptych_sources(triptych_shell
    program_bar.cpp program_bar.h run_preferences.cpp run_preferences.h test_outcome.cpp test_outcome.h
    test_set_dialog.cpp test_set_dialog.h)
