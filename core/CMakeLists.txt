find_package(absl REQUIRED)
find_package(CaDiCaL REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)

add_library(triptych_core)
# Every folder here is part of the library, so that a new puzzle is listed only in ui/puzzles.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
    cmake_path(GET folder PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
target_link_libraries(triptych_core PUBLIC absl::int128 tl::expected Threads::Threads PRIVATE CaDiCaL::CaDiCaL)
set_target_properties(triptych_core PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} WINDOWS_EXPORT_ALL_SYMBOLS ON)

# Unoptimised solvers would make a debug build too slow to use.
if(NOT MSVC)
    target_compile_options(triptych_core PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()
