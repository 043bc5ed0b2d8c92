#include "ui/puzzles/knights/paint/heat_painter.h"

#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"
#include "ui/paint/geometry.h"
#include "ui/paint/lettering.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/numbers_painter.h"
#include "ui/puzzles/knights/paint/pieces.h"

#include <QPainter>

#include <cmath>

namespace triptych::ui::knights {
namespace {

/// Where the scale of colours goes on after the least value's own.
constexpr double secondShare = 0.25;

void paintBestSquares(const BoardPainter& board, const HeatMap& map) {
    const std::vector<Cell> best = map.bestSquares();
    const QColor ink = inkOn(heatColour(0, board.theme()));
    const double inset = std::min(board.lineWidth(), board.side() / 5) / 2;
    for (const Cell square : best) {
        const QRectF box = board.layout().rectOf(square);
        board.painter().setPen(QPen(ink, inset * 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        board.painter().setBrush(Qt::NoBrush);
        board.painter().drawRect(shrunk(box, inset));
        if (board.layout().isRoomy()) {
            drawFlag(board.painter(), partOf(box, 0.05, 0.66, 0.27), ink);
        }
    }
    if (!best.empty() && NumbersPainter::sizeFor(rangeOf(map).most, board.side(), board.canvas()) == 0) {
        const QString name = QString::fromStdString(squareName(best.front()));
        paintTag(board, best.front(), name + ": " + formatCount(map.at(best.front())), board.theme().text);
    }
}

} // namespace

double HeatRange::shareOf(int moves) const {
    return moves == least ? 0
                          : std::lerp(secondShare, 1, (moves - least - 1.0) / std::max(1, most - least - 1));
}

HeatRange rangeOf(const HeatMap& map) {
    HeatRange range{std::ranges::min(map.moves)};
    for (const int moves : map.moves) {
        if (moves == noTotal) {
            range.hasUnreachable = true;
        } else {
            range.most = std::max(range.most, moves);
        }
    }
    return range;
}

void paintHeatMap(const BoardPainter& board, const HeatMap& map, const HeatMap* before, int count) {
    const HeatRange range = rangeOf(map);
    const double side = board.side();
    const double addedSize = std::max(side * 0.2, board.canvas().type().caption());
    const bool showsAdded = before != nullptr && side >= addedSize * 2.5;
    NumbersPainter totals(NumbersPainter::sizeFor(range.most, side, board.canvas()));
    NumbersPainter added(addedSize, true);
    board.layout().forCellsIn(board.canvas().visible, [&](Cell square) {
        if (map.size.indexOf(square) >= count) {
            return;
        }
        const QRectF box = board.layout().rectOf(square);
        const int moves = map.at(square);
        if (moves == noTotal) {
            paintHatching(board.painter(), box, board.theme());
            return;
        }
        const QColor colour = heatColour(range.shareOf(moves), board.theme());
        board.fill(square, colour);
        totals.add(box.center() - QPointF(0, showsAdded ? side * 0.06 : 0), moves, colour);
        if (showsAdded) {
            added.add(box.center() + QPointF(0, side * 0.28), moves - before->at(square), colour);
        }
    });
    totals.paint(board.painter(), board.canvas());
    added.paint(board.painter(), board.canvas());
}

QRectF cornerSeat(const BoardLayout& layout, Cell square, Corner corner) {
    const QRectF box = layout.visibleBox(square);
    const int direction = corner == Corner::Left ? -1 : 1;
    return layout.isRoomy() ? partOf(box, 0.31 + 0.3 * direction, 0.02, 0.38)
                            : partOf(box, 0.1 + 0.08 * direction, 0.1, 0.8);
}

void paintCornerKnights(const BoardPainter& board, std::span<const Cell> knights,
                        std::optional<Cell> except) {
    if (board.layout().isCrowded() && !board.layout().isRoomy()) {
        return;
    }
    for (const Cell knight : knights) {
        if (knight != except && board.shows(knight)) {
            // A white body shows on every colour of the scale.
            board.paintKnight(cornerSeat(board.layout(), knight, Corner::Left), Qt::white);
        }
    }
}

void paintCornerPieces(const BoardPainter& board, const Puzzle& puzzle) {
    paintCornerKnights(board, puzzle.knights);
    board.paintKing(cornerSeat(board.layout(), puzzle.king, Corner::Right));
}

void paintFinishedHeatMap(const BoardPainter& board, const HeatMap& map, const Puzzle& puzzle) {
    paintHeatMap(board, map);
    paintCornerPieces(board, puzzle);
    paintBestSquares(board, map);
}

void paintLegend(QPainter& painter, const Canvas& canvas, const HeatRange& range) {
    const Theme& theme = canvas.theme;
    const double text = canvas.type().upTo(std::min(canvas.type().body, canvas.area.width() / 36));
    const Lettering lettering{text, theme.text, alignedLeft};
    QRectF row =
        boxAround(canvas.area.center(), std::min(canvas.area.width() - text * 2, text * 42), text * 1.2);
    // Each part is taken from the left of what remains of the row.
    const auto take = [&](double width) {
        const QRectF part(row.topLeft(), QSizeF(width, row.height()));
        row.setLeft(row.left() + width + text * 0.4);
        return part;
    };
    const auto write = [&](const QString& words, double gap) {
        drawLabel(painter, take(widthOf(words, lettering) + gap), words, lettering);
    };
    if (range.hasUnreachable) {
        paintHatching(painter, take(row.height()), theme);
        write(Tr::tr("out of reach"), text);
    }
    if (range.least == noTotal) {
        return;
    }
    painter.setPen(theme.line);
    painter.setBrush(heatColour(0, theme));
    painter.drawRect(take(row.height()));
    write(Tr::tr("fewest: %1").arg(formatCount(range.least)), text * 2);
    const QString most = Tr::tr("%1 move(s)", nullptr, range.most).arg(formatCount(range.most));
    if (range.most == range.least || row.width() < widthOf(most, lettering) * 2) {
        return;
    }
    write(formatCount(range.least + 1), 1);
    const QRectF bar = take(row.width() - widthOf(most, lettering) - text * 0.5);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    constexpr int stops = 9;
    for (int stop = 0; stop <= stops; ++stop) {
        const double share = static_cast<double>(stop) / stops;
        gradient.setColorAt(share,
                            heatColour(std::lerp(secondShare, range.shareOf(range.most), share), theme));
    }
    painter.setPen(theme.line);
    painter.setBrush(gradient);
    painter.drawRoundedRect(bar, 3, 3);
    write(most, 1);
}

} // namespace triptych::ui::knights
