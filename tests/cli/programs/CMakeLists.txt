triptych_sources(cli_tests
    class_test.cpp hunt_test.cpp model_programs_test.cpp running_test.cpp)
