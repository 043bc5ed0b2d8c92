add_library(triptych_terminal STATIC)
add_subdirectory(console)
target_link_libraries(triptych_terminal PUBLIC triptych_console)

add_executable(triptych-cli)
add_subdirectory(cli)
target_link_libraries(triptych-cli PRIVATE triptych_terminal)
target_precompile_headers(triptych-cli PRIVATE <QCommandLineParser> <absl/numeric/int128.h> <tl/expected.hpp>)

add_executable(triptych WIN32)
add_subdirectory(window)
target_link_libraries(triptych PRIVATE triptych_ui triptych_terminal)

foreach(program triptych triptych-cli)
    target_compile_definitions(${program} PRIVATE TRIPTYCH_VERSION="${PROJECT_VERSION}")
endforeach()
triptych_release_optimisation(1 triptych triptych-cli)
