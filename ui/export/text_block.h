#pragma once

#include <QRectF>
#include <QString>

class QPainter;

namespace triptych::ui {

/// Whether many short lines, such as a list of moves, may run in columns. A board's rows must not.
enum class TextFlow { OneColumn, Columns };

/// Draws a puzzle's input or output in small print under a label, at the foot of `room`, and returns the room
/// that is left. A text that would take too much of it is left out.
[[nodiscard]] QRectF drawTextBlock(QPainter& painter, QRectF room, const QString& label, const QString& text,
                                   TextFlow flow);

} // namespace triptych::ui
