#pragma once

#include "ui/puzzles/knights/paint/board_painter.h"
#include "ui/puzzles/knights/workbench.h"
#include "ui/view/cell_cursor.h"

namespace triptych::ui::knights {

/// What every view has: the chessboard, and a pointer or keyboard cursor on one of its squares.
class BoardStage : public Stage {
public:
    explicit BoardStage(KnightsWorkbench& workbench);

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const final;
    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const final;
    /// The settled layer and the moving one, with the board laid out.
    virtual void paintStill(const BoardPainter& board, StepNumber step) const = 0;
    virtual void paintInMotion(const BoardPainter& /*board*/, Moment /*moment*/) const {}

    [[nodiscard]] QString toolTipAt(QPointF point, const Canvas& canvas) const override;
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override;

protected:
    [[nodiscard]] KnightsWorkbench& workbench() const { return m_workbench; }
    [[nodiscard]] Host& host() const { return m_workbench.host(); }
    [[nodiscard]] const Puzzle& puzzle() const { return m_workbench.puzzle(); }
    [[nodiscard]] const Position& start() const { return m_workbench.start(); }

    [[nodiscard]] std::optional<Cell> squareAt(QPointF point, const Canvas& canvas) const;

    /// Follows the pointer, and gives the square if the event is a press of the left button on one.
    std::optional<Cell> trackPointer(const Pointer& pointer, const Canvas& canvas);
    /// Moves the cursor if the key is an arrow, and says whether it was.
    bool trackKey(const Key& key);
    [[nodiscard]] Cell cursor() const;
    void setCursor(Cell square) { m_cursor.moveTo(square); }
    /// The square under the pointer, or the keyboard's cursor, whichever was used last.
    void paintCursor(const BoardPainter& board) const;

    /// The neighbour in an arrow key's direction, or the square itself at the edge.
    [[nodiscard]] Cell stepped(Cell square, Cell arrow) const;

private:
    KnightsWorkbench& m_workbench;
    mutable Stamps m_stamps;
    CellCursor m_cursor;
    std::optional<Cell> m_hovered;
};

} // namespace triptych::ui::knights
