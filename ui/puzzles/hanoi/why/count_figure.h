#pragma once

#include "core/hanoi/timeline.h"
#include "ui/puzzles/hanoi/why/card_figure.h"

namespace triptych::ui::hanoi {

/// A question mark at step 0, and then the number of moves in large type, as the sum of its chapters.
class CountFigure final : public CardFigure {
public:
    explicit CountFigure(const Timeline& solution) : m_solution(solution) {}

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;

private:
    const Timeline& m_solution;
};

} // namespace triptych::ui::hanoi
