#pragma once

#include "core/knights/trace/ride_trace.h"
#include "ui/puzzles/knights/views/board_view.h"

namespace triptych::ui::knights {

/// The search over two layers of the board, for the chosen knight.
class LayersModel final : public BoardModel {
public:
    [[nodiscard]] const RideTrace& trace() const { return m_trace; }
    [[nodiscard]] const LineSteps<RideTrace::Line>& lines() const { return m_trace.lines(); }
    /// The highest number on either layer at any step.
    [[nodiscard]] int largest() const { return static_cast<int>(m_trace.buckets().size()) - 1; }
    /// The square on which the last step reads the result off: the meeting square, if the knight can reach
    /// it.
    [[nodiscard]] Cell example() const;

private:
    [[nodiscard]] Job refresh(StateChanges changes) override;

    RideTrace m_trace{{1, 1}, {}, {}};
};

/// Adds the painter of the two boards, and the figure of the buckets.
[[nodiscard]] PuzzleView withLayersPainters(PuzzleView view);

} // namespace triptych::ui::knights
