#pragma once

#include "core/knights/position.h"
#include "ui/paint/canvas.h"
#include "ui/paint/grid_layout.h"
#include "ui/puzzles/knights/core_names.h"

namespace triptych::ui::knights {

/// So many knights that they share one colour, and only the route being travelled is drawn.
[[nodiscard]] constexpr bool isCrowd(std::size_t knights) {
    return knights > 12;
}

/// Where the king and the knight on top go when they are on one square.
struct Seats {
    QRectF king;
    QRectF knight;

    [[nodiscard]] Seats translated(QPointF shift) const {
        return {king.translated(shift), knight.translated(shift)};
    }
};

/// The squares, with room around them for the coordinates, and the pieces on them.
class BoardLayout : public GridLayout {
public:
    BoardLayout(const Puzzle& puzzle, const Canvas& canvas);

    [[nodiscard]] bool isCrowded() const { return m_crowded; }
    /// Whether a square has room for small things beside its number.
    [[nodiscard]] bool isRoomy() const { return cellSide() >= 32; }
    /// The square, enlarged if need be so that a piece or a mark drawn in it can be seen.
    [[nodiscard]] QRectF visibleBox(Cell square) const;
    [[nodiscard]] Seats seatsOn(Cell square, const Occupants& occupants) const;

private:
    bool m_crowded;
    double m_leastVisibleSide;
};

[[nodiscard]] double rowNamesWidth(GridSize size, const Canvas& canvas);
[[nodiscard]] double columnNamesHeight(const Canvas& canvas);

/// Scaled about its centre.
[[nodiscard]] QRectF scaled(const QRectF& box, double factor);
/// The part of `box` that starts at these shares of its sides, and is `share` of its size.
[[nodiscard]] QRectF partOf(const QRectF& box, double left, double top, double share);

} // namespace triptych::ui::knights
