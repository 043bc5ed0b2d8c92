triptych_sources(cli_tests wording_test.cpp)
