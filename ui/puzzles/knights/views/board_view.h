#pragma once

#include "ui/puzzles/knights/paint/board_painter.h"
#include "ui/puzzles/knights/state.h"
#include "ui/view/puzzle_view.h"

/// What every view has: the chessboard, and a pointer or keyboard cursor on one of its squares.
namespace triptych::ui::knights {

class BoardModel : public BasicViewModel<KnightsState> {
public:
    [[nodiscard]] const Puzzle& puzzle() const { return *state().board; }
    [[nodiscard]] const Position& start() const { return state().start(); }
    [[nodiscard]] std::optional<Cell> squareAt(QPointF point, const Canvas& canvas) const;
    /// The neighbour in an arrow key's direction, or the square itself at the edge.
    [[nodiscard]] Cell stepped(Cell square, Cell arrow) const;

    /// Follows the pointer. Gives the repaint that a hover needs, and nothing for other events.
    std::optional<Edit> trackPointer(const Pointer& pointer, const Canvas& canvas);
    /// The square that the event presses with the left button.
    [[nodiscard]] std::optional<Cell> pressedBy(const Pointer& pointer, const Canvas& canvas) const;
    /// Moves the cursor if the key is an arrow, and says whether it was.
    bool trackKey(const Key& key);

    [[nodiscard]] Cell cursor() const;
    void setCursor(Cell square) { m_cursor = square; }
    [[nodiscard]] std::optional<QRectF> cursorBox(const Canvas& canvas) const;
    /// The square under the pointer, or the keyboard's cursor, whichever was used last.
    void paintCursor(const BoardPainter& board) const;
    [[nodiscard]] QString toolTipFor(Cell square) const;

private:
    /// On the king until the person moves it.
    std::optional<Cell> m_cursor;
    bool m_cursorShown = false;
    std::optional<Cell> m_hovered;
};

template <typename Model>
class ChessPainter : public PainterOf<Model> {
public:
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const final {
        paintStill({painter, canvas, this->model().puzzle(), m_stamps}, static_cast<int>(step));
    }
    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const final {
        const BoardPainter board(painter, canvas, this->model().puzzle(), m_stamps);
        paintInMotion(board, moment);
        board.paintRulers();
    }
    [[nodiscard]] QString toolTipAt(QPointF point, const Canvas& canvas, Moment moment) const final {
        const std::optional<Cell> square = this->model().squareAt(point, canvas);
        return square ? toolTipFor(*square, static_cast<int>(moment.step)) : QString();
    }
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const final {
        return this->model().cursorBox(canvas);
    }
    [[nodiscard]] std::optional<QRectF> rectOf(Cell place, const Canvas& canvas,
                                               Moment /*moment*/) const final {
        return BoardLayout(this->model().puzzle(), canvas).rectOf(place);
    }

protected:
    // The settled layer and the moving one, with the board laid out.
    virtual void paintStill(const BoardPainter& board, int step) const = 0;
    virtual void paintInMotion(const BoardPainter& /*board*/, Moment /*moment*/) const {}
    [[nodiscard]] virtual QString toolTipFor(Cell square, int /*step*/) const {
        return this->model().toolTipFor(square);
    }

private:
    mutable Stamps m_stamps;
};

/// The input of a view in which a click chooses a square.
template <typename Model>
class SquareChooser : public InputOf<Model> {
public:
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) final {
        const std::optional<Edit> repaint = this->model().trackPointer(pointer, canvas);
        const std::optional<Cell> square = this->model().pressedBy(pointer, canvas);
        return square && accepts(*square, moment) ? choose(*square, moment) : repaint;
    }
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas, Moment moment) const final {
        const std::optional<Cell> square = this->model().squareAt(point, canvas);
        return square && accepts(*square, moment) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

protected:
    [[nodiscard]] virtual bool accepts(Cell /*square*/, Moment /*moment*/) const { return true; }
    [[nodiscard]] virtual Edit choose(Cell square, Moment moment) = 0;
};

} // namespace triptych::ui::knights
