#pragma once

#include <QSize>
#include <QString>

#include <functional>

class QPainter;

namespace triptych::ui {

/// What `paint` draws, as a well-formed SVG file. Text stays text, and never becomes markup.
[[nodiscard]] QByteArray svgOf(QSize size, const QString& title, const std::function<void(QPainter&)>& paint);

} // namespace triptych::ui
