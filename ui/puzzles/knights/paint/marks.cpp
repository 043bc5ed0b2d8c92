#include "ui/puzzles/knights/paint/marks.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/paint/pieces.h"

#include <QPainter>

namespace triptych::ui::knights {
namespace {

bool isRinged(const BoardPainter& board, Cell square) {
    // A ring would strike out the neighbours' numbers, so it is only for squares too small for a frame.
    constexpr double smallestFramedSide = 20;
    return board.side() < smallestFramedSide &&
           board.layout().visibleBox(square).width() > board.side() * 1.5;
}

void strokeFrame(const BoardPainter& board, Cell square, const QPen& pen) {
    QPainter& painter = board.painter();
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    if (isRinged(board, square)) {
        painter.drawEllipse(scaled(board.layout().visibleBox(square), 1.25));
    } else {
        const double inset = board.lineWidth() / 2;
        painter.drawRoundedRect(shrunk(board.layout().rectOf(square), inset), inset, inset);
    }
}

} // namespace

void paintFrame(const BoardPainter& board, Cell square, const QColor& colour) {
    strokeFrame(board, square, {colour, board.lineWidth()});
}

void paintRimmedFrame(const BoardPainter& board, Cell square, const QColor& colour) {
    strokeFrame(board, square, {inkOn(colour), board.lineWidth() + 3});
    paintFrame(board, square, colour);
}

void paintMeetingSquare(const BoardPainter& board, Cell square) {
    const QColor colour = board.colours().meeting;
    board.fill(square, faded(colour, board.theme().monochrome ? 0.08 : 0.28));
    paintFrame(board, square, colour);
}

void paintMeetingPin(const BoardPainter& board, Cell square) {
    const QRectF disc = scaled(board.layout().visibleBox(square), 0.64);
    drawBox(board.painter(), disc, disc.width() / 2, board.colours().meeting);
    drawFlag(board.painter(), scaled(disc, 0.62), inkOn(board.colours().meeting));
}

void paintGoals(const BoardPainter& board, const Gathering& gathering) {
    if (gathering.ride) {
        QPen pen(board.colours().kingRoute, board.lineWidth() * 0.8, Qt::CustomDashLine, Qt::FlatCap);
        pen.setDashPattern({2.2, 1.4});
        strokeFrame(board, gathering.ride->pickup, pen);
    }
    paintMeetingSquare(board, gathering.meeting);
}

void paintTarget(const BoardPainter& board, const Position& position, const Move& move) {
    const bool mounts = move.gait == Gait::Ride && !position.carrier;
    const Theme& theme = board.theme();
    const QRectF box = board.layout().rectOf(move.to);
    const double radius = std::max(box.width() * (mounts ? 0.25 : 0.15), 2.0);
    QPainter& painter = board.painter();
    if (occupantsOf(position, move.to).any()) {
        drawBox(painter, scaled(box, 0.92), box.width(), {}, theme.accent, board.lineWidth());
        return;
    }
    drawCircle(painter, box.center(), radius, theme.accent, {theme.background, std::max(1.0, radius / 8)});
    if (mounts) {
        drawKnight(painter, scaled(box, 0.36), theme.onAccent, theme.onAccent);
    }
}

void paintHatching(QPainter& painter, const QRectF& box, const Theme& theme) {
    const double side = box.width();
    const int lines = std::clamp(static_cast<int>(side / 9), 1, 6);
    painter.fillRect(box, theme.inset);
    painter.setPen(flatPen(faded(theme.mutedText, 0.6), 1));
    for (int line = 1; line <= lines; ++line) {
        const double along = side * line / lines;
        painter.drawLine(box.topLeft() + QPointF(along, 0), box.topLeft() + QPointF(0, along));
        if (line < lines) {
            painter.drawLine(box.bottomRight() - QPointF(along, 0), box.bottomRight() - QPointF(0, along));
        }
    }
}

void paintTag(const BoardPainter& board, Cell square, const QString& text, const QColor& colour) {
    const Lettering lettering = inBold(board.canvas().type().body, inkOn(colour));
    const QRectF area = board.canvas().area;
    const QRectF target = scaled(board.layout().visibleBox(square), isRinged(board, square) ? 1.3 : 0.9);
    QRectF tag = boxAround(target.center(), widthOf(text, lettering) + lettering.size, lettering.size * 1.6);
    tag.moveBottom(target.top());
    if (tag.top() < area.top()) {
        tag.moveTop(target.bottom());
    }
    tag.moveLeft(std::max(area.left(), std::min(tag.left(), area.right() - tag.width())));
    drawBox(board.painter(), tag, lettering.size * 0.35, colour, lettering.colour);
    drawLabel(board.painter(), tag, text, lettering);
}

} // namespace triptych::ui::knights
