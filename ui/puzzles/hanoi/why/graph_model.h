#pragma once

#include "ui/puzzles/hanoi/views/watch_view.h"
#include "ui/puzzles/hanoi/why/graph_layout.h"

namespace triptych::ui::hanoi {

using Walk = std::vector<StateGraph::Visit>;

/// A wide card has its key beside the triangle.
[[nodiscard]] inline bool isWide(const Canvas& canvas) {
    return canvas.area.width() > canvas.area.height() * 1.3;
}

struct GraphModel final : WatchModel {
    std::optional<StateGraph> graph;
    /// The shortest way on from a node off the solution's path, shown in place of the solution.
    std::optional<Timeline> excursion;
    /// Of `way()`, and of the person's attempt.
    Walk walk;
    Walk ownWalk;
    std::optional<int> hovered;
    std::optional<int> cursor;

    [[nodiscard]] const Timeline& way() const override { return excursion ? *excursion : solution(); }
    [[nodiscard]] int nodeAt(StepNumber step) const;
    [[nodiscard]] GraphLayout graphIn(const Canvas& canvas) const;
    Job refresh(StateChanges changes) override;
};

[[nodiscard]] PuzzleView withGraphFigure(PuzzleView view);

} // namespace triptych::ui::hanoi
