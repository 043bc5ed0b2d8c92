#pragma once

#include "ui/paint/geometry.h"

#include <QPen>

class QPainter;

namespace triptych::ui {

struct Canvas;

[[nodiscard]] QPen roundPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
/// Its lines stop exactly at their ends.
[[nodiscard]] QPen flatPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);

void drawLine(QPainter& painter, QPointF from, QPointF to, const QPen& pen);
/// Two diagonals, which reach `arm` to each side.
void drawCross(QPainter& painter, QPointF centre, double arm, const QPen& pen);
void drawEllipse(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& outline = Qt::NoPen);
void drawCircle(QPainter& painter, QPointF centre, double radius, const QBrush& fill,
                const QPen& outline = Qt::NoPen);

/// A filled triangle whose tip is at `tip`, pointing away from `from`.
void drawArrowHead(QPainter& painter, QPointF from, QPointF tip, double size, const QColor& colour);
void drawArrow(QPainter& painter, QPointF from, QPointF tip, double width, const QColor& colour);

/// A rounded box. An invalid colour leaves out the fill or the outline.
void drawBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill,
             const QColor& outline = {}, double outlineWidth = 1);

/// The card that a figure lies on, filling the canvas. Returns the room inside its padding.
QRectF drawCard(QPainter& painter, const Canvas& canvas);
[[nodiscard]] QRectF roomOnCard(const Canvas& canvas);

/// The mark of where the keyboard is, the same in every puzzle.
void drawKeyboardCursor(QPainter& painter, const Canvas& canvas, const QRectF& box);

} // namespace triptych::ui
