#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace triptych::ui {

/// False in a build without Qt Svg, such as the one for Windows.
[[nodiscard]] bool canWriteSvg();

/// What `paint` draws, as a well-formed SVG file. Text stays text, and never becomes markup.
/// Call it only if `canWriteSvg()`.
[[nodiscard]] QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint);

} // namespace triptych::ui
