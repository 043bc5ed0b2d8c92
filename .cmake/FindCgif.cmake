# cgif ships no CMake package. Defines Cgif::Cgif.
find_path(Cgif_INCLUDE_DIR cgif.h)
find_library(Cgif_LIBRARY cgif)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Cgif REQUIRED_VARS Cgif_LIBRARY Cgif_INCLUDE_DIR)

if(Cgif_FOUND AND NOT TARGET Cgif::Cgif)
    add_library(Cgif::Cgif UNKNOWN IMPORTED)
    set_target_properties(Cgif::Cgif PROPERTIES
        IMPORTED_LOCATION "${Cgif_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${Cgif_INCLUDE_DIR}")
endif()
