#include "ui/puzzles/knights/views/board_view.h"

#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/words.h"
#include "ui/view/cell_cursor.h"
#include "ui/view/pointing.h"

namespace triptych::ui::knights {

std::optional<Cell> BoardModel::squareAt(QPointF point, const Canvas& canvas) const {
    return BoardLayout(puzzle(), canvas).cellAt(point);
}

Cell BoardModel::stepped(Cell square, Cell arrow) const {
    return nearestOn(puzzle().size, square + Cell{-arrow.row, arrow.column});
}

std::optional<Edit> BoardModel::trackPointer(const Pointer& pointer, const Canvas& canvas) {
    if (const std::optional<Cell> pressed = pressedBy(pointer, canvas)) {
        m_cursor = pressed;
        m_cursorShown = false;
    }
    return trackHover(pointer, squareAt(pointer.position, canvas), m_hovered);
}

std::optional<Cell> BoardModel::pressedBy(const Pointer& pointer, const Canvas& canvas) const {
    const bool presses = pointer.isPress() && pointer.button == Qt::LeftButton;
    return presses ? squareAt(pointer.position, canvas) : std::nullopt;
}

bool BoardModel::trackKey(const Key& key) {
    const std::optional<Cell> arrow = key.arrow();
    if (arrow || key.confirms()) {
        m_cursor = stepped(cursor(), arrow.value_or(Cell()));
        m_cursorShown = true;
    }
    return arrow.has_value();
}

Cell BoardModel::cursor() const {
    // The board may have shrunk under it.
    return nearestOn(puzzle().size, m_cursor.value_or(puzzle().king));
}

std::optional<QRectF> BoardModel::cursorBox(const Canvas& canvas) const {
    return m_cursorShown ? std::optional(BoardLayout(puzzle(), canvas).visibleBox(cursor())) : std::nullopt;
}

void BoardModel::paintCursor(const BoardPainter& board) const {
    if (m_cursorShown) {
        drawKeyboardCursor(board.painter(), board.canvas(), board.layout().rectOf(cursor()));
    } else if (board.canvas().interactive && m_hovered && puzzle().size.contains(*m_hovered)) {
        drawBox(board.painter(), shrunk(board.layout().rectOf(*m_hovered), 1), 2, {},
                faded(board.theme().text, 0.5), 2);
    }
}

QString BoardModel::toolTipFor(Cell square) const {
    // On a small board the coordinates are close enough to read.
    return puzzle().size.area() > 100 ? nameOf(square) : QString();
}

} // namespace triptych::ui::knights
