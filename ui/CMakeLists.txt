find_package(Cgif REQUIRED)

# What both programs share. QtCore only: linking Widgets would cost triptych-cli 8 ms a start.
add_library(triptych_console STATIC)
add_subdirectory(wording)
add_subdirectory(files)
target_link_libraries(triptych_console PUBLIC triptych_core Qt6::Core PRIVATE triptych_translations)
target_precompile_headers(triptych_console PRIVATE <QCoreApplication> <QStringList> <absl/numeric/int128.h> <tl/expected.hpp>)

# The puzzles and their painting. No widgets, so that exports need no display.
add_library(triptych_stages STATIC)
add_subdirectory(paint)
add_subdirectory(puzzle)
add_subdirectory(knights)
add_subdirectory(links)
add_subdirectory(hanoi)
add_subdirectory(registry)
add_subdirectory(document)
add_subdirectory(export)
target_link_libraries(triptych_stages PUBLIC triptych_console Qt6::Gui
                                      PRIVATE Qt6::Svg Cgif::Cgif triptych_content)
target_precompile_headers(triptych_stages PRIVATE
    <QCoreApplication> <QJsonArray> <QJsonObject> <QPainter> <QPainterPath> <absl/numeric/int128.h> <tl/expected.hpp>
    <ranges> <stop_token>)

add_library(triptych_ui STATIC)
add_subdirectory(shell)
target_link_libraries(triptych_ui PUBLIC triptych_stages Qt6::Widgets)
target_precompile_headers(triptych_ui PRIVATE
    <QApplication> <QBoxLayout> <QJsonObject> <QLabel> <QPainter> <QPushButton> <QtEvents> <absl/numeric/int128.h>
    <tl/expected.hpp> <stop_token>)

set_target_properties(triptych_stages triptych_ui PROPERTIES AUTOMOC ON)
triptych_release_optimisation(2 triptych_stages)
triptych_release_optimisation(1 triptych_console triptych_ui)
