find_package(GIF 5 REQUIRED)
find_package(Xlsxwriter REQUIRED)

# Makes the library of one folder, named after it. The other arguments are the libraries that it uses.
function(triptych_library folder)
    add_library(triptych_${folder} STATIC)
    add_subdirectory(${folder})
    target_link_libraries(triptych_${folder} ${ARGN})
    target_precompile_headers(triptych_${folder} PRIVATE
        <QCoreApplication> <QJsonObject> <absl/numeric/int128.h> <tl/expected.hpp> <ranges> <stop_token>)
endfunction()

# QtCore only: linking Widgets would add 8 ms to each start of triptych-cli.
triptych_library(common PUBLIC triptych_core Qt6::Core PRIVATE triptych_programs triptych_translations)
if(Xlsxwriter_LIBRARY MATCHES "\\.so$")
    # See common/marking/xlsx.cpp. The real file's name has the version that the headers belong to.
    file(REAL_PATH "${Xlsxwriter_LIBRARY}" xlsxwriter)
    string(REGEX MATCH "lib[^/]*\\.so(\\.[0-9]+)?" xlsxwriter "${xlsxwriter}")
    target_compile_definitions(triptych_common PRIVATE TRIPTYCH_XLSXWRITER_LIBRARY="${xlsxwriter}")
    target_link_libraries(triptych_common PRIVATE Xlsxwriter::Headers)
else()
    target_link_libraries(triptych_common PRIVATE Xlsxwriter::Xlsxwriter)
endif()
# Its sources are the folders puzzles/NAME/description.
add_library(triptych_descriptions STATIC)
target_link_libraries(triptych_descriptions PUBLIC triptych_common)

# No widgets, so that exports need no display.
triptych_library(paint PUBLIC triptych_common Qt6::Gui)
triptych_library(view PUBLIC triptych_paint)
triptych_library(puzzles PUBLIC triptych_view triptych_descriptions PRIVATE triptych_content)
triptych_library(document PUBLIC triptych_puzzles)
triptych_library(export PUBLIC triptych_document PRIVATE GIF::GIF)

triptych_library(shell PUBLIC triptych_export Qt6::Widgets)

target_precompile_headers(triptych_puzzles PRIVATE <QPainter> <QPainterPath>)
target_precompile_headers(triptych_shell PRIVATE <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QtEvents>)
set_target_properties(triptych_document triptych_shell PROPERTIES AUTOMOC ON)
triptych_release_optimisation(2 triptych_paint triptych_view triptych_puzzles triptych_export)
triptych_release_optimisation(1 triptych_common triptych_descriptions triptych_document triptych_shell)
