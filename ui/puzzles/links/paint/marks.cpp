#include "ui/puzzles/links/paint/marks.h"

#include "ui/common/collect.h"
#include "ui/paint/lettering.h"
#include "ui/paint/motion.h"
#include "ui/paint/shapes.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::links {

namespace {

double markWidth(const BoardPainter& board) {
    return std::clamp(board.cellSide() / 16, 2.0, 6.0);
}

} // namespace

void markCell(const BoardPainter& board, Cell cell, const QColor& colour) {
    const double width = markWidth(board);
    const double side = board.cellSide();
    const double grow = side < 16 ? (20 - side) / 2 : -width / 2;
    const QRectF box = grown(board.layout().rectOf(cell), grow);
    drawBox(board.painter(), box, width * 1.5, {}, board.theme().surface, width + 2);
    drawBox(board.painter(), box, width * 1.5, {}, colour, width);
}

void markHoles(const BoardPainter& board, const std::vector<Cell>& cells, const QColor& colour) {
    // Past this many, crosses would only be a texture, and a slow one.
    constexpr std::size_t mostCrosses = 150;
    const GridLayout& layout = board.layout();
    QPainter& painter = board.painter();
    for (const Cell cell : cells) {
        if (cells.size() > mostCrosses) {
            painter.fillRect(layout.rectOf(cell).toRect(), faded(colour, 0.22));
        } else if (layout.cellSide() < 16) {
            markCell(board, cell, colour);
        } else {
            painter.fillRect(layout.rectOf(cell), faded(colour, 0.12));
            drawCross(painter, layout.centreOf(cell), board.cellSide() * 0.15,
                      roundPen(colour, markWidth(board)));
        }
    }
}

void markSeparated(const BoardPainter& board, Cell one, Cell other, const QColor& colour) {
    const QLineF line(board.layout().centreOf(one), board.layout().centreOf(other));
    const double clear = board.cellSide() * 0.45 / line.length();
    drawLine(board.painter(), line.pointAt(clear), line.pointAt(1 - clear),
             flatPen(colour, markWidth(board) * 0.7, Qt::DashLine));
    markCell(board, one, colour);
    markCell(board, other, colour);
}

void markWaiting(const BoardPainter& board, Cell cell, const QColor& colour) {
    drawEllipse(board.painter(), grown(board.endBox(cell), markWidth(board) * 1.4), Qt::NoBrush,
                {colour, markWidth(board) * 0.8, Qt::DashLine, Qt::FlatCap});
}

void markTip(const BoardPainter& board, const Picture& picture, Cell cell) {
    const Tile& tile = picture.at(cell);
    const QColor colour = board.colourOf(tile.pair());
    if (board.cellSide() < 12) {
        markCell(board, cell, board.theme().text);
    } else if (tile.end != nobody) {
        const double gap = markWidth(board);
        drawEllipse(board.painter(), grown(board.endBox(cell), gap), Qt::NoBrush, {colour, gap * 0.6});
    } else {
        const double radius = board.cellSide() * (board.theme().monochrome ? 0.05 : 0.08);
        drawCircle(board.painter(), board.layout().centreOf(cell), radius, inkOn(colour));
    }
}

void markWay(const BoardPainter& board, Cell cell, int pair, const QString& sign) {
    const QColor colour = board.colourOf(pair);
    const QRectF box = board.layout().rectOf(cell);
    if (sign.isEmpty()) {
        drawCircle(board.painter(), box.center(), board.cellSide() * 0.11, faded(colour, 0.5));
        return;
    }
    const double radius = board.cellSide() * 0.25;
    drawCircle(board.painter(), box.center(), radius, board.theme().surface,
               {colour, markWidth(board) * 0.6});
    const double size = std::max(radius * 1.3, board.canvas().type().caption());
    drawLabel(board.painter(), box, sign, inBold(size, board.theme().text));
}

void markText(const BoardPainter& board, Cell cell, const QString& text, const QColor& colour) {
    const QRectF room = board.layout().rectOf(cell);
    const Lettering lettering = inBold(board.canvas().type().upTo(room.height() / 3.5), colour);
    const double height = lettering.size * 1.2;
    // No character is under half as wide as it is tall, and measuring a whole board's texts is slow.
    const double leastWidth = static_cast<double>(text.size()) * lettering.size / 2;
    if (height > room.height() || leastWidth > room.width() || !board.canvas().visible.intersects(room)) {
        return;
    }
    const quint64 key = qHashMulti(0, text, colour.rgb(), lettering.size);
    board.stamp(room, key, [&](QPainter& painter, const QRectF& box) {
        if (const double width = widthOf(text, lettering); width < box.width()) {
            const double plateWidth = std::min(box.width(), std::max(height, width + height * 0.4));
            drawBox(painter, boxAround(box.center(), plateWidth, height), height / 2, board.theme().surface);
            drawLabel(painter, box, text, lettering);
        }
    });
}

void markArea(const BoardPainter& board, const std::vector<Cell>& cells, const QColor& colour,
              double opacity) {
    for (const Cell cell : cells) {
        board.painter().fillRect(board.layout().rectOf(cell).toRect(), faded(colour, opacity));
    }
}

void markWindow(const BoardPainter& board, Cell first, Cell last, const QColor& colour) {
    const double width = markWidth(board) * 1.3;
    const QRectF box = board.layout().rectOf(first) | board.layout().rectOf(last);
    drawBox(board.painter(), box, width, faded(colour, 0.1), board.theme().surface, width + 3);
    drawBox(board.painter(), box, width, {}, colour, width);
}

void markClosedSide(const BoardPainter& board, Cell cell, Side side, const QColor& colour) {
    const QPointF centre = board.layout().centreOf(cell);
    const QPointF out = board.layout().centreOf(neighbour(cell, side)) - centre;
    const QPointF along = out.transposed() * 0.32;
    drawLine(board.painter(), centre + out / 2 - along, centre + out / 2 + along,
             roundPen(colour, markWidth(board) * 1.8));
}

void markUnusedEdge(const BoardPainter& board, Cell from, Cell to, const QColor& colour) {
    const QPointF centre = between(board.layout().centreOf(from), board.layout().centreOf(to), 0.5);
    const double arm = std::max(2.0, board.cellSide() * 0.09);
    drawCross(board.painter(), centre, arm, roundPen(colour, markWidth(board) * 0.7));
}

void markGhost(const BoardPainter& board, const Path& cells, const QColor& colour) {
    const auto line = collect<QPolygonF>(cells, [&](Cell cell) { return board.layout().centreOf(cell); });
    board.painter().setPen(roundPen(colour, markWidth(board), Qt::DotLine));
    board.painter().drawPolyline(line);
}

void markArrow(const BoardPainter& board, Cell from, Cell to, const QColor& colour) {
    const QPointF start = board.layout().centreOf(from);
    const QPointF end = board.layout().centreOf(to);
    drawArrow(board.painter(), between(start, end, 0.4), between(start, end, 0.95),
              std::max(2.0, board.cellSide() * 0.075), colour);
}

void markBadge(const BoardPainter& board, Cell cell, const QString& text, const QColor& colour) {
    const QRectF box = board.layout().rectOf(cell);
    const double size = board.canvas().type().upTo(box.height() / 4.3);
    const double height = size * 1.35;
    const Lettering lettering = inBold(size, inkOn(colour));
    const double width = std::max(height, widthOf(text, lettering) + height * 0.5);
    const double overhang = std::max(0.0, height - box.height() * 0.35);
    const QRectF badge(box.right() - width + overhang, box.top() - overhang, width, height);
    drawBox(board.painter(), badge, height / 2, colour, board.theme().surface, 1.5);
    drawLabel(board.painter(), badge, text, lettering);
}

} // namespace triptych::ui::links
