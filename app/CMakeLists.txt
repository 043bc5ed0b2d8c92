add_library(triptych_console STATIC)
add_subdirectory(console)
target_link_libraries(triptych_console PUBLIC triptych_common)

add_executable(triptych-cli)
add_subdirectory(cli)
target_link_libraries(triptych-cli PRIVATE triptych_console triptych_descriptions)
target_precompile_headers(triptych-cli PRIVATE <QCommandLineParser> <absl/numeric/int128.h> <tl/expected.hpp>)

add_executable(triptych WIN32)
add_subdirectory(window)
target_link_libraries(triptych PRIVATE triptych_shell triptych_console)

if(WIN32)
    add_executable(triptych_launcher launcher_windows.cpp)
    set_target_properties(triptych_launcher PROPERTIES OUTPUT_NAME triptych SUFFIX .com)
    add_dependencies(triptych triptych_launcher)
endif()

foreach(program triptych triptych-cli)
    target_compile_definitions(${program} PRIVATE TRIPTYCH_VERSION="${PROJECT_VERSION}")
endforeach()
triptych_release_optimisation(1 triptych triptych-cli)
