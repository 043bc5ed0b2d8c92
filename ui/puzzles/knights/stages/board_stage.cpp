#include "ui/puzzles/knights/stages/board_stage.h"

#include "ui/puzzles/knights/words.h"
#include "ui/paint/shapes.h"

namespace triptych::ui::knights {

BoardStage::BoardStage(KnightsWorkbench& workbench)
    : m_workbench(workbench), m_cursor(workbench.puzzle().king) {}

void BoardStage::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const {
    paintStill({painter, canvas, puzzle(), m_stamps}, step);
}

void BoardStage::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    const BoardPainter board(painter, canvas, puzzle(), m_stamps);
    paintInMotion(board, moment);
    board.paintRulers();
}

QString BoardStage::toolTipAt(QPointF point, const Canvas& canvas) const {
    // A small board's coordinates are near enough.
    const std::optional<Cell> square = squareAt(point, canvas);
    return square && puzzle().size.area() > 100 ? nameOf(*square) : QString();
}

std::optional<QRectF> BoardStage::keyboardFocus(const Canvas& canvas) const {
    return m_cursor.isShown() ? std::optional(BoardLayout(puzzle(), canvas).visibleBox(cursor()))
                              : std::nullopt;
}

std::optional<Cell> BoardStage::squareAt(QPointF point, const Canvas& canvas) const {
    return BoardLayout(puzzle(), canvas).cellAt(point);
}

std::optional<Cell> BoardStage::trackPointer(const Pointer& pointer, const Canvas& canvas) {
    const std::optional<Cell> square =
        pointer.action == Pointer::Action::Leave ? std::nullopt : squareAt(pointer.position, canvas);
    if (std::exchange(m_hovered, square) != square) {
        host().repaint();
    }
    if (!square || pointer.action != Pointer::Action::Press || pointer.button != Qt::LeftButton) {
        return std::nullopt;
    }
    m_cursor.hideAt(*square);
    return square;
}

bool BoardStage::trackKey(const Key& key) {
    const std::optional<Cell> arrow = key.arrow();
    if (arrow || key.confirms()) {
        m_cursor.showAt(stepped(cursor(), arrow.value_or(Cell())), puzzle().size);
        host().repaint();
    }
    return arrow.has_value();
}

Cell BoardStage::cursor() const {
    // The board may have shrunk under it.
    return nearestOn(puzzle().size, m_cursor.cell());
}

void BoardStage::paintCursor(const BoardPainter& board) const {
    if (!board.canvas().interactive) {
        return;
    }
    if (m_cursor.isShown()) {
        drawKeyboardCursor(board.painter(), board.canvas(), board.layout().rectOf(cursor()));
    } else if (m_hovered && puzzle().size.contains(*m_hovered)) {
        drawBox(board.painter(), board.layout().rectOf(*m_hovered).adjusted(1, 1, -1, -1), 2, {},
                faded(board.theme().text, 0.5), 2);
    }
}

Cell BoardStage::stepped(Cell square, Cell arrow) const {
    return nearestOn(puzzle().size, square + Cell{-arrow.row, arrow.column});
}

} // namespace triptych::ui::knights
