# Compiler settings for the whole project, and the function that gives a target its sources.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# Qt 6.4's moc cannot parse <concepts> when that is the first standard header it meets.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache skips every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE_PROGRAM}")
endif()

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor -Woverloaded-virtual
                        -Wno-missing-field-initializers)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # When it optimises, GCC reports sound uses of std::optional as uninitialised.
    add_compile_options($<$<CONFIG:Release>:-Wno-maybe-uninitialized>)
    # Position-independent code would otherwise not inline one public function into another.
    add_compile_options(-fno-semantic-interposition)
endif()

if(MINGW)
    # A whole library has more sections than an ordinary object file holds.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # Every thread gets the 8 MB of stack that it has on Linux, where the default here is 2 MB.
    add_link_options(LINKER:--stack,8388608)
endif()

if(TRIPTYCH_SANITIZERS)
    add_compile_options(-fsanitize=${TRIPTYCH_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=${TRIPTYCH_SANITIZERS})
endif()

# Where the last of the speed is not needed, a lower level makes the release build much shorter.
function(triptych_release_optimisation level)
    if(NOT MSVC)
        foreach(target IN LISTS ARGN)
            target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
        endforeach()
    endif()
endfunction()

# Adds the present folder's sources to a target. In a unity build each library, and each puzzle in it,
# becomes one translation unit, since reading Qt's headers is most of the work.
# A file named *_windows.cpp or *_unix.cpp is compiled for that platform only.
function(triptych_sources target)
    list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE sources)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_unix\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows\\.cpp$")
    endif()
    target_sources(${target} PRIVATE ${sources})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")

    file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    string(REGEX MATCH "^(ui/puzzles|tests/[a-z]+|[^/]+)(/[^/]+)?" library "${folder}")
    string(MAKE_C_IDENTIFIER "${library}" group)
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)

    # The macros of <windows.h>, such as `near` and `small`, must not reach the other files.
    list(FILTER sources INCLUDE REGEX "_windows\\.cpp$")
    foreach(source IN LISTS sources)
        set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
endfunction()
