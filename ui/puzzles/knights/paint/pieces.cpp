#include "ui/puzzles/knights/paint/pieces.h"

#include "ui/paint/shapes.h"
#include "ui/paint/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QScopeGuard>

namespace triptych::ui::knights {
namespace {

/// Below this many pixels a side, eyes and creases would only blur a piece.
constexpr double detailedSide = 22;

/// While the result lives, the painter's coordinates run from 0 to 100 across the box.
[[nodiscard]] auto inPercentOf(QPainter& painter, const QRectF& box) {
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(box.width() / 100, box.height() / 100);
    return qScopeGuard([&painter] { painter.restore(); });
}

QPen outlinePen(const QColor& colour, const QRectF& box) {
    return roundPen(colour, std::clamp(90 / box.width(), 3.0, 6.0));
}

QPainterPath knightBody() {
    QPainterPath body({30, 81});
    body.cubicTo(29, 67, 46, 63, 49, 46);
    body.cubicTo(44, 52, 38, 53, 34, 56);
    body.cubicTo(31, 61, 27, 65, 22, 62);
    body.cubicTo(16, 60, 12, 56, 14, 50);
    body.cubicTo(18, 42, 23, 37, 26, 30);
    body.cubicTo(28, 25, 31, 23, 34, 21);
    body.lineTo(33, 10);
    body.lineTo(43, 17);
    body.lineTo(49, 8);
    body.lineTo(54, 18);
    body.cubicTo(74, 21, 83, 45, 78, 81);
    body.closeSubpath();
    return body;
}

QPainterPath kingCrown() {
    QPainterPath crown({31, 81});
    crown.lineTo(29, 67);
    crown.cubicTo(9, 53, 13, 35, 30, 35);
    crown.cubicTo(39, 35, 46, 43, 50, 54);
    crown.cubicTo(54, 43, 61, 35, 70, 35);
    crown.cubicTo(87, 35, 91, 53, 71, 67);
    crown.lineTo(69, 81);
    crown.closeSubpath();
    return crown;
}

} // namespace

void drawKnight(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline) {
    const auto frame = inPercentOf(painter, box);
    painter.setPen(outlinePen(outline, box));
    painter.setBrush(fill);
    painter.drawPath(knightBody());
    painter.drawRoundedRect(QRectF(24, 80, 59, 11), 4, 4);
    if (box.width() < detailedSide) {
        return;
    }
    QPainterPath mane({57, 26});
    mane.cubicTo(69, 32, 74, 50, 71.5, 73);
    painter.strokePath(mane, roundPen(mixed(fill, Qt::white, 0.55), 3));
    drawCircle(painter, {35, 33}, 2.9, inkOn(fill));
    drawCircle(painter, {20.5, 52.5}, 1.7, inkOn(fill));
}

void drawKing(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline) {
    const auto frame = inPercentOf(painter, box);
    painter.setPen(outlinePen(outline, box));
    painter.setBrush(fill);
    static const QPolygonF cross = QPolygonF(QRectF(46.5, 5, 7, 25)).united(QRectF(40, 11, 20, 7));
    painter.drawPolygon(cross);
    painter.drawEllipse(QPointF(50, 41), 10, 15);
    painter.drawPath(kingCrown());
    painter.drawRoundedRect(QRectF(24, 80, 52, 11), 4, 4);
    if (box.width() >= detailedSide) {
        QPainterPath band({29, 67});
        band.quadTo(50, 60, 71, 67);
        band.moveTo(50, 54);
        band.lineTo(50, 63);
        painter.strokePath(band, painter.pen());
    }
}

void drawFlag(QPainter& painter, const QRectF& box, const QColor& colour) {
    const auto frame = inPercentOf(painter, box);
    painter.setPen(roundPen(colour, 9));
    painter.setBrush(colour);
    painter.drawLine(28, 12, 28, 90);
    painter.drawPolygon(QPolygonF{QPointF(28, 12), QPointF(82, 33), QPointF(28, 54)});
}

} // namespace triptych::ui::knights
