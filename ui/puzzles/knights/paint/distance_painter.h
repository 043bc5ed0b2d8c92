#pragma once

#include "ui/puzzles/knights/paint/board_painter.h"
#include "ui/puzzles/knights/paint/numbers_painter.h"

/// A search in pictures. A square that waits its turn is a chip, on the board and in the queue or bucket.
namespace triptych::ui::knights {

[[nodiscard]] QColor distanceColour(int distance, int largest, const Theme& theme);

/// Labels squares with their distances.
class DistancePainter {
public:
    DistancePainter(const BoardPainter& board, int largest);

    /// A square that is done is filled with its colour.
    void add(Cell square, int distance, bool done);
    void paintNumbers() const { m_numbers.paint(m_board.painter(), m_board.canvas()); }

private:
    const BoardPainter& m_board;
    int m_largest;
    NumbersPainter m_numbers;
};

/// A row of chips after a title. Those that do not fit are only counted.
class ChipRow {
public:
    ChipRow(QPainter& painter, const Canvas& canvas, const QRectF& row, GridSize board);

    [[nodiscard]] static double heightOn(const Canvas& canvas);

    /// The chips begin after the title, or after `widest` if that is wider, so that rows line up.
    void paintTitle(const QString& title, const QString& widest = {});
    /// How many of `count` chips there is room for.
    [[nodiscard]] int shownOf(int count) const;
    /// An invalid colour strikes the square out.
    void paintChip(double place, Cell square, const QColor& colour) const;
    /// Says how many chips were left out, or that there are none.
    void paintRest(int count) const;

private:
    [[nodiscard]] QRectF slotAt(double place) const;

    QPainter& m_painter;
    const Canvas& m_canvas;
    QRectF m_row;
    double m_textSize;
    double m_slotWidth;
};

} // namespace triptych::ui::knights
