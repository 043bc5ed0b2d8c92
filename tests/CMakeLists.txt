find_package(Qt6 REQUIRED COMPONENTS Test)
set(environment RC_PARAMS=seed=1 QT_QPA_PLATFORM=offscreen)
if(CMAKE_CROSSCOMPILING)
    set(CMAKE_CROSSCOMPILING_EMULATOR wine)
    # Wine passes on Qt's variables only with this prefix. On Windows the offscreen platform has no fonts of its own.
    list(APPEND environment "WINEPATH=${QT6_INSTALL_PREFIX}/bin" WINEDEBUG=-all
        WINEQT_FORCE_STDERR_LOGGING=1 WINEQT_QPA_FONTDIR=/usr/share/fonts/opentype/inter)
else()
    # The cross-build has no RapidCheck, and leaves out the test files that include it.
    find_package(rapidcheck REQUIRED)
endif()

# Qt Test defines the build's own paths, for QFINDTESTDATA. They would spoil a cached precompiled header.
get_target_property(definitions Qt6::Test INTERFACE_COMPILE_DEFINITIONS)
list(FILTER definitions EXCLUDE REGEX "QT_TESTCASE_")
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${definitions}")

add_library(test_support STATIC)
add_subdirectory(support)
target_link_libraries(test_support PUBLIC Qt6::Test $<TARGET_NAME_IF_EXISTS:rapidcheck>)

function(leave_out_property_tests target)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" includes REGEX "^#include <rapidcheck")
        if(includes)
            list(REMOVE_ITEM sources "${source}")
        endif()
    endforeach()
    set_target_properties(${target} PROPERTIES SOURCES "${sources}")
endfunction()

# Makes one executable of a folder's tests, and one CTest test of each *_test.cpp file in it.
function(triptych_tests target folder)
    add_executable(${target})
    add_subdirectory(${folder})
    target_link_libraries(${target} PRIVATE test_support)
    target_precompile_headers(${target} PRIVATE <QTemporaryDir> <QTest>)
    if(TARGET rapidcheck)
        target_precompile_headers(${target} PRIVATE <rapidcheck.h>)
    else()
        leave_out_property_tests(${target})
    endif()
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    triptych_release_optimisation(0 ${target})
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(name "${source}" NAME_WE)
        add_test(NAME ${name} COMMAND ${target} ${name})
        set_tests_properties(${name} PROPERTIES LABELS ${target} TIMEOUT 900 ENVIRONMENT "${environment}")
    endforeach()
endfunction()

triptych_tests(core_tests core)
target_link_libraries(core_tests PRIVATE triptych_core)

triptych_tests(ui_tests ui)
target_link_libraries(ui_tests PRIVATE triptych_shell)
add_dependencies(ui_tests triptych)
target_precompile_headers(ui_tests PRIVATE <QApplication> <QJsonObject> <QPainter> <QWidget>)
set_property(SOURCE ui/program_run.cpp PROPERTY COMPILE_DEFINITIONS TRIPTYCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The platform's options are separated by colons, so the file is named without its folder.
set_tests_properties(second_screen_test PROPERTIES WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/ui/shell")
set_property(TEST second_screen_test APPEND PROPERTY ENVIRONMENT QT_QPA_PLATFORM=offscreen:configfile=two_screens.json)

triptych_tests(cli_tests cli)
target_link_libraries(cli_tests PRIVATE triptych_descriptions)
add_dependencies(cli_tests triptych-cli)
set_property(SOURCE cli/translations_test.cpp PROPERTY COMPILE_DEFINITIONS
    TRIPTYCH_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TRIPTYCH_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
if(CMAKE_CROSSCOMPILING)
    # It starts the host's lupdate.
    set_tests_properties(translations_test PROPERTIES DISABLED ON)
endif()
