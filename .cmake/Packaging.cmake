# What `cmake --install` installs, and the Debian package of it.

install(TARGETS triptych triptych-cli)
if(BUILD_SHARED_LIBS)
    install(TARGETS triptych_core RUNTIME LIBRARY NAMELINK_SKIP)
    file(RELATIVE_PATH libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_target_properties(triptych triptych-cli PROPERTIES INSTALL_RPATH "$ORIGIN/${libraries}")
endif()

set(data "${CMAKE_INSTALL_DATADIR}")
install(FILES LICENSE DESTINATION "${data}/doc/triptych" RENAME copyright)

if(NOT UNIX OR APPLE)
    return()
endif()

set(packaging "${PROJECT_SOURCE_DIR}/resources/packaging")
install(FILES resources/icons/triptych.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES "${packaging}/triptych.desktop" DESTINATION "${data}/applications")
install(FILES "${packaging}/org.triptych.triptych.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES "${packaging}/triptych-mime.xml" DESTINATION "${data}/mime/packages" RENAME triptych.xml)

foreach(program triptych triptych-cli)
    set(manual "${packaging}/${program}.1")
    set(compressed "${PROJECT_BINARY_DIR}/${program}.1.gz")
    file(ARCHIVE_CREATE OUTPUT "${compressed}" PATHS "${manual}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${manual}")
    install(FILES "${compressed}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${packaging}/${program}.bash" DESTINATION "${data}/bash-completion/completions" RENAME ${program})
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME triptych)
set(CPACK_PACKAGE_CONTACT "The Triptych contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Solves the king and the knights, the coloured connection grid and the coloured
Tower of Hanoi, and shows how each answer is found. Teachers can present lessons,
export handouts and mark homework, in English or Vietnamese.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
include(CPack)
