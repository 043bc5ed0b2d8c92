triptych_sources(core_tests collection_test.cpp attempt_test.cpp step_number_test.cpp)
