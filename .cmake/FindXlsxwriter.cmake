# libxlsxwriter ships no CMake package. Defines Xlsxwriter::Xlsxwriter, and Xlsxwriter::Headers for those who
# load the library themselves.
find_path(Xlsxwriter_INCLUDE_DIR xlsxwriter.h)
find_library(Xlsxwriter_LIBRARY xlsxwriter)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Xlsxwriter REQUIRED_VARS Xlsxwriter_LIBRARY Xlsxwriter_INCLUDE_DIR)

if(Xlsxwriter_FOUND AND NOT TARGET Xlsxwriter::Xlsxwriter)
    add_library(Xlsxwriter::Headers INTERFACE IMPORTED)
    target_include_directories(Xlsxwriter::Headers INTERFACE "${Xlsxwriter_INCLUDE_DIR}")
    add_library(Xlsxwriter::Xlsxwriter UNKNOWN IMPORTED)
    set_target_properties(Xlsxwriter::Xlsxwriter PROPERTIES IMPORTED_LOCATION "${Xlsxwriter_LIBRARY}")
    target_link_libraries(Xlsxwriter::Xlsxwriter INTERFACE Xlsxwriter::Headers)
    if(NOT Xlsxwriter_LIBRARY MATCHES "\\.so$")
        set(ZLIB_USE_STATIC_LIBS ON)
        find_package(ZLIB REQUIRED)
        target_link_libraries(Xlsxwriter::Xlsxwriter INTERFACE ZLIB::ZLIB)
    endif()
endif()
