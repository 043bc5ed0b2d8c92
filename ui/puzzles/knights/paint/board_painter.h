#pragma once

#include "ui/paint/stamps.h"
#include "ui/puzzles/knights/paint/board_layout.h"
#include "ui/puzzles/knights/paint/colours.h"

#include <span>

namespace triptych::ui::knights {

/// Paints the board and what stands on it, for the length of one layer of one frame.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const Canvas& canvas, const Puzzle& puzzle, Stamps& stamps);

    [[nodiscard]] QPainter& painter() const { return m_painter; }
    [[nodiscard]] const Canvas& canvas() const { return m_canvas; }
    [[nodiscard]] const Theme& theme() const { return m_canvas.theme; }
    [[nodiscard]] const BoardLayout& layout() const { return m_layout; }
    [[nodiscard]] const BoardColours& colours() const { return m_colours; }
    [[nodiscard]] double side() const { return m_layout.cellSide(); }
    [[nodiscard]] bool shows(Cell square) const {
        return m_canvas.visible.intersects(m_layout.rectOf(square));
    }
    /// The width of routes and outlines.
    [[nodiscard]] double lineWidth() const;
    [[nodiscard]] QColor colourOfKnight(int knight) const;
    /// Also of a knight that is picked out from a crowd.
    [[nodiscard]] QColor colourOfRoute(int knight) const {
        return knightColour(m_layout.isCrowded() ? 0 : knight, theme());
    }
    [[nodiscard]] QColor colourOfSquare(Cell square) const;

    /// The empty board with its coordinates.
    void paintSquares() const;
    /// The coordinates again, along the edges of the view, if zooming has put them out of it.
    void paintRulers() const;
    /// Fills on whole pixels, so that neighbouring squares leave no seam.
    void fill(Cell square, const QColor& colour) const;

    /// Leaves the `hidden` squares empty, for the moving layer to paint. `between` paints over the single
    /// knights, and under the king and the stacks.
    void paintPieces(const Position& position, std::span<const Cell> hidden = {},
                     const std::function<void()>& between = {}) const;
    void paintOccupants(const Seats& seats, const Occupants& occupants) const;
    void paintKnight(const QRectF& box, const QColor& colour) const;
    void paintKing(const QRectF& box) const;
    /// The number of knights in a stack, if there are several.
    void paintCount(Cell square, int knights) const;

private:
    [[nodiscard]] double coordinateSize() const;
    void paintRowNames(double edge) const;
    void paintColumnNames(double edge) const;
    void paintCoordinate(const QRectF& box, int number, bool isRow) const;

    QPainter& m_painter;
    const Canvas& m_canvas;
    Stamps& m_stamps;
    BoardLayout m_layout;
    BoardColours m_colours;
};

} // namespace triptych::ui::knights
