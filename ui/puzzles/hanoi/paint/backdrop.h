#pragma once

#include "ui/puzzles/hanoi/paint/legend.h"
#include "ui/puzzles/hanoi/paint/peg_layout.h"

class QPainter;

namespace triptych::ui::hanoi {

/// The part of the board that never moves: the base, the pegs with their names, the legend and the goal.
class Backdrop {
public:
    /// What the legend lists.
    enum class Listed { None, ColoursInUse, EveryColour };

    struct Options {
        /// Whether the puzzle's start and goal are marked.
        bool marksEnds = true;
        Listed listed = Listed::ColoursInUse;
    };

    /// The puzzle and the canvas must outlive it.
    Backdrop(const Puzzle& puzzle, const Canvas& canvas, PegShape shape, Options options);

    [[nodiscard]] PegLayout pegs() const;
    void paint(QPainter& painter) const;

private:
    void paintBase(QPainter& painter, const PegLayout& layout) const;
    void paintNameplate(QPainter& painter, const QRectF& plate, Peg peg) const;
    void paintGoal(QPainter& painter) const;

    const Puzzle& m_puzzle;
    const Canvas& m_canvas;
    PegShape m_shape;
    Options m_options;
    double m_textSize;
    std::optional<Legend> m_legend;
    QPointF m_legendCorner;
    /// Empty unless the goal is scattered, and so needs a picture.
    QRectF m_goal;
    QRectF m_pegRoom;
};

} // namespace triptych::ui::hanoi
