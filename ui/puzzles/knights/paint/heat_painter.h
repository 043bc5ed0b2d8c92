#pragma once

#include "core/knights/heat_map.h"
#include "ui/puzzles/knights/paint/board_painter.h"

namespace triptych::ui::knights {

/// The ends of a heat map's scale.
struct HeatRange {
    int least = 0;
    int most = 0;
    bool hasUnreachable = false;

    /// The least stands apart from the rest of the scale, so that the best squares stand out.
    [[nodiscard]] double shareOf(int moves) const;
};

[[nodiscard]] HeatRange rangeOf(const HeatMap& map);

/// Colours and numbers on the first `count` squares, row by row. With `before`, they also show how much was
/// just added.
void paintHeatMap(const BoardPainter& board, const HeatMap& map, const HeatMap* before = nullptr,
                  int count = noTotal);

enum class Corner { Left, Right };

/// A piece's place in an upper corner of its square. On a small square it covers the number.
[[nodiscard]] QRectF cornerSeat(const BoardLayout& layout, Cell square, Corner corner);
/// The pieces, small in the squares' corners, where they leave the numbers to be read.
void paintCornerPieces(const BoardPainter& board, const Puzzle& puzzle);
void paintCornerKnights(const BoardPainter& board, std::span<const Cell> knights,
                        std::optional<Cell> except = {});
/// The map with its pieces, and every best square marked.
void paintFinishedHeatMap(const BoardPainter& board, const HeatMap& map, const Puzzle& puzzle);

/// The scale of colours, on a canvas of its own.
void paintLegend(QPainter& painter, const Canvas& canvas, const HeatRange& range);

} // namespace triptych::ui::knights
