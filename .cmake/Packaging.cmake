# What `cmake --install` installs on every system. Each system's own file adds the rest, and describes its packages.

set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")

install(TARGETS triptych triptych-cli)
if(BUILD_SHARED_LIBS)
    install(TARGETS triptych_core RUNTIME LIBRARY NAMELINK_SKIP)
    file(RELATIVE_PATH libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_target_properties(triptych triptych-cli PROPERTIES INSTALL_RPATH "$ORIGIN/${libraries}")
endif()

# The window finds the manual by its place relative to the program, so the build tree has it in the same place.
cmake_path(APPEND CMAKE_INSTALL_BINDIR "${TRIPTYCH_MANUAL_FROM_PROGRAM}" OUTPUT_VARIABLE manual)
cmake_path(NORMAL_PATH manual)
install(FILES README.md LICENSE DESTINATION "${manual}")
install(DIRECTORY docs DESTINATION "${manual}")

set(built_manual "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${TRIPTYCH_MANUAL_FROM_PROGRAM}")
cmake_path(NORMAL_PATH built_manual)
file(MAKE_DIRECTORY "${built_manual}")
foreach(entry README.md LICENSE docs)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${entry}" "${built_manual}/${entry}" SYMBOLIC COPY_ON_ERROR)
endforeach()

set(CPACK_PACKAGE_NAME triptych)
set(CPACK_PACKAGE_VENDOR "The Triptych contributors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(MINGW)
    include(PackagingWindows)
elseif(UNIX AND NOT APPLE)
    include(PackagingLinux)
endif()
