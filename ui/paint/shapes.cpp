#include "ui/paint/shapes.h"

#include "ui/paint/canvas.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui {

namespace {

QRectF cardOf(const Canvas& canvas) {
    return shrunk(canvas.area, canvas.textSize * 0.6);
}

} // namespace

QPen roundPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

QPen flatPen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::FlatCap, Qt::RoundJoin};
}

void drawLine(QPainter& painter, QPointF from, QPointF to, const QPen& pen) {
    painter.setPen(pen);
    painter.drawLine(from, to);
}

void drawCross(QPainter& painter, QPointF centre, double arm, const QPen& pen) {
    drawLine(painter, centre - QPointF(arm, arm), centre + QPointF(arm, arm), pen);
    drawLine(painter, centre - QPointF(arm, -arm), centre + QPointF(arm, -arm), pen);
}

void drawEllipse(QPainter& painter, const QRectF& box, const QBrush& fill, const QPen& outline) {
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawEllipse(box);
}

void drawCircle(QPainter& painter, QPointF centre, double radius, const QBrush& fill, const QPen& outline) {
    drawEllipse(painter, squareAround(centre, radius * 2), fill, outline);
}

void drawArrowHead(QPainter& painter, QPointF from, QPointF tip, double size, const QColor& colour) {
    const double length = QLineF(from, tip).length();
    if (length <= 0) {
        return;
    }
    const QPointF along = (tip - from) * (size / length);
    const QPointF across(-along.y() * 0.55, along.x() * 0.55);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, tip - along + across, tip - along - across});
}

void drawArrow(QPainter& painter, QPointF from, QPointF tip, double width, const QColor& colour) {
    QLineF shaft(from, tip);
    const double head = std::min(std::max(width * 3.2, 6.0), shaft.length());
    shaft.setLength(shaft.length() - head * 0.95);
    drawLine(painter, from, shaft.p2(), flatPen(colour, width));
    drawArrowHead(painter, from, tip, head, colour);
}

void drawBox(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& outline,
             double outlineWidth) {
    painter.setPen(outline.isValid() ? QPen(outline, outlineWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(box, radius, radius);
}

QRectF drawCard(QPainter& painter, const Canvas& canvas) {
    const Theme& theme = canvas.theme;
    drawBox(painter, cardOf(canvas), 8, theme.surface, theme.highContrast ? theme.line : QColor());
    return roomOnCard(canvas);
}

QRectF roomOnCard(const Canvas& canvas) {
    return shrunk(cardOf(canvas), canvas.textSize * 0.7);
}

void drawKeyboardCursor(QPainter& painter, const Canvas& canvas, const QRectF& box) {
    if (!canvas.interactive) {
        return;
    }
    // Two tones, so that it shows on any square.
    const double width = std::clamp(std::min(box.width(), box.height()) / 16, 1.5, 3.5);
    drawBox(painter, box, width * 1.5, {}, canvas.theme.background, width + 2.5);
    drawBox(painter, box, width * 1.5, {}, canvas.theme.accent, width);
}

} // namespace triptych::ui
