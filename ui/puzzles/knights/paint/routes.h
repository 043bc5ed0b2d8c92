#pragma once

#include "core/knights/timeline.h"
#include "ui/puzzles/knights/paint/board_painter.h"

class QPainterPath;

namespace triptych::ui::knights {

/// The way of one move: straight for the king on foot, an arc for a jump.
class Flight {
public:
    Flight(const GridLayout& layout, Cell from, Cell to);

    [[nodiscard]] QPointF at(double fraction) const;
    /// Adds the way as far as `fraction`.
    void addTo(QPainterPath& path, double fraction = 1) const;

private:
    QPointF m_from;
    QPointF m_to;
    QPointF m_control;
};

/// The moves up to `step` as solid trails, and the later ones dotted.
void paintLeg(const BoardPainter& board, const Leg& leg, int step);
/// The trail of the move under way.
void paintTrail(const BoardPainter& board, const Move& move, double fraction);
/// An arrow along the way of a move, as far as `fraction`.
void paintArrow(const BoardPainter& board, Cell from, Cell to, const QColor& colour, double fraction = 1);
void paintArrows(const BoardPainter& board, const Route& route, const QColor& colour);

} // namespace triptych::ui::knights
