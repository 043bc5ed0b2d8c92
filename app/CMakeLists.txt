add_library(triptych_console STATIC)
add_subdirectory(console)
target_link_libraries(triptych_console PUBLIC triptych_common)

add_executable(triptych-cli)
add_subdirectory(cli)
target_link_libraries(triptych-cli PRIVATE triptych_console triptych_descriptions)
target_precompile_headers(triptych-cli PRIVATE <QCommandLineParser> <absl/numeric/int128.h> <tl/expected.hpp>)

if(NOT WIN32)
    # It starts once for every run of a student's program, so it links no Qt and no sanitizer.
    add_executable(triptych-guard)
    add_subdirectory(guard)
    target_compile_options(triptych-guard PRIVATE -fno-sanitize=all)
    target_link_options(triptych-guard PRIVATE -fno-sanitize=all -static-libstdc++ -static-libgcc)
    add_dependencies(triptych-cli triptych-guard)
endif()

add_executable(triptych WIN32)
add_subdirectory(window)
target_link_libraries(triptych PRIVATE triptych_shell triptych_console)

if(WIN32)
    add_executable(triptych_launcher launcher_windows.cpp)
    set_target_properties(triptych_launcher PROPERTIES OUTPUT_NAME triptych SUFFIX .com)
    add_dependencies(triptych triptych_launcher)
else()
    add_dependencies(triptych triptych-guard)
endif()

foreach(program triptych triptych-cli)
    target_compile_definitions(${program} PRIVATE TRIPTYCH_VERSION="${PROJECT_VERSION}")
endforeach()
triptych_release_optimisation(1 triptych triptych-cli)
