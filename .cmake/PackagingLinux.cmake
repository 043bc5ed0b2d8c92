# The desktop's files, the man pages and the Debian package.

set(data "${CMAKE_INSTALL_DATADIR}")
set(documents "${data}/doc/triptych")
# The project has no mailbox, and Debian's formats need an address, so it is in a domain reserved for examples.
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <triptych@example.org>")

# The programs look for it at this place, relative to their own.
cmake_path(SET guard NORMALIZE "${CMAKE_INSTALL_BINDIR}/../libexec/triptych")
install(TARGETS triptych-guard DESTINATION "${guard}")

install(FILES resources/icons/triptych.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES "${packaging}/triptych.desktop" DESTINATION "${data}/applications")
install(FILES "${packaging}/org.triptych.triptych.metainfo.xml" DESTINATION "${data}/metainfo")
install(FILES "${packaging}/triptych-mime.xml" DESTINATION "${data}/mime/packages" RENAME triptych.xml)

# CMake's own gzip records the time, which would make two builds of one commit differ.
find_program(GZIP_PROGRAM gzip REQUIRED)
function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(compressed "${PROJECT_BINARY_DIR}/${name}.gz")
    execute_process(COMMAND "${GZIP_PROGRAM}" --best --no-name
        INPUT_FILE "${source}" OUTPUT_FILE "${compressed}" COMMAND_ERROR_IS_FATAL ANY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    install(FILES "${compressed}" DESTINATION "${destination}")
endfunction()

foreach(program triptych triptych-cli)
    install_compressed("${packaging}/${program}.1" "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${packaging}/${program}.bash" DESTINATION "${data}/bash-completion/completions" RENAME ${program})
endforeach()

configure_file("${packaging}/debian/changelog.in" changelog @ONLY)
install_compressed("${PROJECT_BINARY_DIR}/changelog" "${documents}")

# Shared libraries bring their own notices. These three are compiled into the programs.
file(READ LICENSE notices)
foreach(package libabsl-dev libcadical-dev libexpected-dev)
    set(source "/usr/share/doc/${package}/copyright")
    if(EXISTS "${source}")
        file(READ "${source}" notice)
        string(APPEND notices "\n\n==== The programs contain code from ${package}. Its notice follows. ====\n\n${notice}")
    else()
        message(STATUS "${source} is missing: add that library's notice to any package that you pass on.")
    endif()
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/copyright" "${notices}")
install(FILES "${PROJECT_BINARY_DIR}/copyright" DESTINATION "${documents}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DESCRIPTION
    "Solves the king and the knights, the coloured connection grid and the
coloured Tower of Hanoi, and shows how each answer is found. Students play
the puzzles and test their own programs. Teachers present lessons, export
handouts and mark homework, in English or Vietnamese.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded or started while the program runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "bubblewrap, fonts-dejavu-core, fonts-inter, fonts-jetbrains-mono, hicolor-icon-theme, libqt6svg6, libxlsxwriter4, qt6-qpa-plugins")
# The compilers are for students' programs.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fp-compiler, g++, python3, qt6-wayland, shared-mime-info")
include(CPack)
