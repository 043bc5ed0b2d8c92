#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace triptych::ui {

struct Canvas;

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
