#include "ui/puzzles/knights/paint/heat_painter.h"

#include "ui/common/wording/numbers.h"
#include "ui/paint/lettering.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/numbers_painter.h"
#include "ui/puzzles/knights/paint/pieces.h"

#include <QCoreApplication>
#include <QPainter>

namespace triptych::ui::knights {
namespace {

struct LegendWords {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::LegendWords)
};

/// In the top left corner for a `direction` of -1, and the top right for 1. On a small square it covers the
/// number.
QRectF cornerSeat(const BoardLayout& layout, Cell square, int direction) {
    const QRectF box = layout.visibleBox(square);
    return layout.isRoomy() ? partOf(box, 0.31 + 0.3 * direction, 0.02, 0.38)
                            : partOf(box, 0.1 + 0.08 * direction, 0.1, 0.8);
}

void paintUnreachableKey(QPainter& painter, const Canvas& canvas, const QRectF& box) {
    const Theme& theme = canvas.theme;
    const QRectF swatch(box.topLeft(), QSizeF(box.height(), box.height()));
    paintHatching(painter, swatch, theme);
    drawLabel(painter, box.adjusted(swatch.width() * 1.3, 0, 0, 0), LegendWords::tr("out of reach"),
              {canvas.textSize, theme.text, Qt::AlignLeft | Qt::AlignVCenter});
}

void paintBestSquares(const BoardPainter& board, const HeatMap& map) {
    const std::vector<Cell> best = map.bestSquares();
    const QColor ink = inkOn(heatColour(0, board.theme()));
    const double inset = std::min(board.lineWidth(), board.side() / 5) / 2;
    for (const Cell square : best) {
        const QRectF box = board.layout().rectOf(square);
        board.painter().setPen(QPen(ink, inset * 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        board.painter().setBrush(Qt::NoBrush);
        board.painter().drawRect(box.adjusted(inset, inset, -inset, -inset));
        if (board.layout().isRoomy()) {
            drawFlag(board.painter(), partOf(box, 0.05, 0.66, 0.27), ink);
        }
    }
    if (!best.empty() && board.side() < 24) {
        const QString name = QString::fromStdString(squareName(best.front()));
        paintTag(board, best.front(), name + ": " + formatCount(map.at(best.front())), board.theme().text);
    }
}

} // namespace

double HeatRange::shareOf(int moves) const {
    return most > least ? static_cast<double>(moves - least) / (most - least) : 0;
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

void paintHeatMap(const BoardPainter& board, const HeatMap& map, const HeatMap* before) {
    const HeatRange range = rangeOf(map);
    const double side = board.side();
    const bool showsAdded = before != nullptr;
    NumbersPainter totals(NumbersPainter::sizeFor(range.most, side));
    NumbersPainter added(std::max(side * 0.2, 10.0), true);
    board.layout().forCellsIn(board.canvas().visible, [&](Cell square) {
        const QRectF box = board.layout().rectOf(square);
        const int moves = map.at(square);
        if (moves == noTotal) {
            paintHatching(board.painter(), box, board.theme());
            return;
        }
        const QColor colour = heatColour(range.shareOf(moves), board.theme());
        board.fill(square, colour);
        totals.add(box.center(), moves, colour);
        if (showsAdded) {
            added.add(box.center() + QPointF(0, side * 0.32), moves - before->at(square), colour);
        }
    });
    totals.paint(board.painter(), board.canvas());
    added.paint(board.painter(), board.canvas());
}

void paintCornerKnights(const BoardPainter& board, std::span<const Cell> knights,
                        std::optional<Cell> except) {
    if (board.layout().isCrowded() && !board.layout().isRoomy()) {
        return;
    }
    for (const Cell knight : knights) {
        if (knight != except && board.shows(knight)) {
            // A white body shows on every colour of the scale.
            board.paintKnight(cornerSeat(board.layout(), knight, -1), Qt::white);
        }
    }
}

void paintCornerPieces(const BoardPainter& board, const Puzzle& puzzle) {
    paintCornerKnights(board, puzzle.knights);
    board.paintKing(cornerSeat(board.layout(), puzzle.king, 1));
}

void paintFinishedHeatMap(const BoardPainter& board, const HeatMap& map, const Puzzle& puzzle) {
    paintHeatMap(board, map);
    paintCornerPieces(board, puzzle);
    paintBestSquares(board, map);
}

void paintLegend(QPainter& painter, const Canvas& canvas, const HeatRange& range) {
    const Theme& theme = canvas.theme;
    const double text = canvas.textSize;
    QRectF row(0, 0, std::min(canvas.area.width() - 2 * text, text * 42),
               std::min(canvas.area.height(), text * 1.4));
    row.moveCenter(canvas.area.center());
    if (range.hasUnreachable) {
        const double width = std::min(text * 10, row.width() / 3);
        paintUnreachableKey(painter, canvas, row.adjusted(row.width() - width, 0, 0, 0));
        row.setWidth(row.width() - width - text);
    }
    if (range.least == noTotal) {
        return;
    }
    const auto moves = [](int count) {
        return LegendWords::tr("%1 move(s)", nullptr, count).arg(formatCount(count));
    };
    const double label = std::min(widthOf(moves(range.most), {text, {}}) + 1, row.width() / 3);
    drawLabel(painter, row.adjusted(0, 0, label - row.width(), 0), moves(range.least),
              {text, theme.text, Qt::AlignRight | Qt::AlignVCenter});
    drawLabel(painter, row.adjusted(row.width() - label, 0, 0, 0), moves(range.most),
              {text, theme.text, Qt::AlignLeft | Qt::AlignVCenter});

    const QRectF bar = row.adjusted(label + text * 0.6, text * 0.2, -label - text * 0.6, -text * 0.2);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    constexpr int stops = 9;
    for (int stop = 0; stop <= stops; ++stop) {
        const double share = static_cast<double>(stop) / stops;
        gradient.setColorAt(share, heatColour(range.most > range.least ? share : 0, theme));
    }
    painter.setPen(theme.line);
    painter.setBrush(gradient);
    painter.drawRoundedRect(bar, 3, 3);
}

} // namespace triptych::ui::knights
