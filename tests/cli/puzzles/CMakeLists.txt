triptych_sources(cli_tests
    any_puzzle.h
    checking_test.cpp
    recognition_test.cpp
)
