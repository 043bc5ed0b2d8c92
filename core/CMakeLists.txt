find_package(absl REQUIRED)
find_package(CaDiCaL REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)

add_library(triptych_core)
add_subdirectory(catalog)
add_subdirectory(common)
add_subdirectory(hanoi)
add_subdirectory(knights)
add_subdirectory(links)
add_subdirectory(text)
target_link_libraries(triptych_core PUBLIC absl::int128 tl::expected Threads::Threads PRIVATE CaDiCaL::CaDiCaL)
set_target_properties(triptych_core PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} WINDOWS_EXPORT_ALL_SYMBOLS ON)

# Unoptimised solvers would make a debug build too slow to use.
if(NOT MSVC)
    target_compile_options(triptych_core PRIVATE $<$<CONFIG:Debug>:-O2>)
endif()
