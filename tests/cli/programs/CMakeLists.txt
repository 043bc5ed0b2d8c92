triptych_sources(cli_tests
    class_test.cpp
    hunt_test.cpp
    model_programs_test.cpp
    running_test.cpp
)

if(WIN32)
    add_executable(misbehaving misbehaving_windows.cpp)
    add_dependencies(cli_tests misbehaving)
    triptych_sources(cli_tests job_test.cpp)
    # It includes <windows.h>.
    set_source_files_properties(job_test.cpp TARGET_DIRECTORY cli_tests PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
