#include "ui/puzzles/knights/paint/board_layout.h"

#include "ui/paint/geometry.h"

namespace triptych::ui::knights {
namespace {

QRectF roomForSquares(GridSize size, const Canvas& canvas) {
    const double text = canvas.textSize;
    const QRectF room =
        canvas.area.adjusted(rowNamesWidth(size, canvas), text, -text, -columnNamesHeight(canvas));
    // A board of a few squares is not improved by filling the room.
    const double longest = std::max(room.width(), room.height()) / 4;
    return boxAround(room.center(), std::min(room.width(), size.columns * longest),
                     std::min(room.height(), size.rows * longest));
}

} // namespace

BoardLayout::BoardLayout(const Puzzle& puzzle, const Canvas& canvas)
    : GridLayout(puzzle.size, roomForSquares(puzzle.size, canvas), FirstRow::Bottom),
      m_crowded(isCrowd(puzzle.knights.size())),
      m_leastVisibleSide(canvas.textSize * 1.9) {}

QRectF BoardLayout::visibleBox(Cell square) const {
    return scaled(rectOf(square), std::max(1.0, m_leastVisibleSide / cellSide()));
}

Seats BoardLayout::seatsOn(Cell square, const Occupants& occupants) const {
    const QRectF box =
        m_crowded && !occupants.king && occupants.knights < 2 ? rectOf(square) : visibleBox(square);
    if (occupants.mounted) {
        return {partOf(box, 0.36, -0.06, 0.6), partOf(box, -0.01, 0.2, 0.8)};
    }
    if (occupants.king && occupants.knights > 0) {
        return {partOf(box, 0.4, 0.2, 0.64), partOf(box, -0.05, 0.2, 0.64)};
    }
    return {box, box};
}

double rowNamesWidth(GridSize size, const Canvas& canvas) {
    return canvas.textSize * (size.rows < 100 ? 2.2 : 2.8);
}

double columnNamesHeight(const Canvas& canvas) {
    return canvas.textSize * 2;
}

QRectF scaled(const QRectF& box, double factor) {
    return partOf(box, (1 - factor) / 2, (1 - factor) / 2, factor);
}

QRectF partOf(const QRectF& box, double left, double top, double share) {
    return {box.topLeft() + QPointF(left * box.width(), top * box.height()), box.size() * share};
}

} // namespace triptych::ui::knights
