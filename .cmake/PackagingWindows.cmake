# The programs' icon, version information and manifest; the DLLs and their notices; the zip and the installer.

enable_language(RC)
find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)

set(drawing "${PROJECT_SOURCE_DIR}/resources/icons/triptych.svg")
set(icon "${PROJECT_BINARY_DIR}/triptych.ico")
foreach(side 16 20 24 32 40 48 64 256)
    list(APPEND render_icons COMMAND "${RSVG_CONVERT_PROGRAM}" -w ${side} -h ${side} -o icon${side}.png "${drawing}")
    list(APPEND icon_images icon${side}.png)
endforeach()
# Windows expects the largest size to stay a PNG.
list(TRANSFORM icon_images PREPEND --raw= AT -1)
add_custom_command(OUTPUT "${icon}" DEPENDS "${drawing}" VERBATIM
    ${render_icons}
    COMMAND "${ICOTOOL_PROGRAM}" --create --output=${icon} ${icon_images})

set(manifest "${packaging}/windows/triptych.manifest")
function(add_windows_resources target file_name description)
    configure_file("${packaging}/windows/triptych.rc.in" ${target}.rc @ONLY)
    set(script "${PROJECT_BINARY_DIR}/${target}.rc")
    # The icon is made in this directory, so the library that waits for it must be here too.
    add_library(${target}_resources OBJECT "${script}")
    set_source_files_properties("${script}" PROPERTIES OBJECT_DEPENDS "${icon};${manifest}")
    add_dependencies(${target}_resources triptych_icon)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_resources>)
endfunction()
add_custom_target(triptych_icon DEPENDS "${icon}")
add_windows_resources(triptych triptych.exe "Triptych")
add_windows_resources(triptych-cli triptych-cli.exe "Triptych command line")
add_windows_resources(triptych_launcher triptych.com "Triptych console launcher")
install(TARGETS triptych_launcher)

install(IMPORTED_RUNTIME_ARTIFACTS Qt6::Core Qt6::Gui Qt6::Widgets)
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION platforms)
# The manual has an animation.
install(FILES $<TARGET_FILE:Qt6::QGifPlugin> DESTINATION imageformats)
foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}
        OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    # Without their debugging information they are a tenth of the size. The built programs use these copies too.
    set(stripped "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}")
    execute_process(COMMAND "${CMAKE_STRIP}" -o "${stripped}" "${library}" COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${stripped}" DESTINATION .)
endforeach()

# build-dependencies gathers these.
find_path(TRIPTYCH_NOTICES qt6-base/copyright.txt PATH_SUFFIXES share/notices PATHS / REQUIRED)
install(DIRECTORY "${TRIPTYCH_NOTICES}/" DESTINATION licences)
install(FILES LICENSE DESTINATION licences RENAME triptych.txt)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME "triptych-${PROJECT_VERSION}-windows")
set(CPACK_NSIS_MUI_ICON "${icon}")
# CPack's own NSIS.template.in asks for an administrator. The one in this folder takes its place.
set(CPACK_MODULE_PATH "${packaging}/windows")
include(CPack)
