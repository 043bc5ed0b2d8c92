#pragma once

#include "ui/puzzles/hanoi/views/watch_view.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/graph_layout.h"

namespace triptych::ui::hanoi {

using Walk = std::vector<StateGraph::Visit>;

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

/// The Sierpinski triangle of positions, with the shortest path and the person's own.
class GraphFigure final : public CardFigure<GraphModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GraphFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF room) const override { return besideOrBelow(room, 0.55, 0.68); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;

private:
    void paintBackdrop(QPainter& painter, const Canvas& canvas) const override;
    void paintEdges(QPainter& painter, const Theme& theme, const GraphLayout& layout) const;
    void paintNodes(QPainter& painter, const Canvas& canvas, const GraphLayout& layout) const;
    void paintKey(QPainter& painter, const Canvas& canvas, const GraphLayout& layout) const;
    void paintPreview(QPainter& painter, const Canvas& canvas, const GraphLayout& layout, int node) const;
};

} // namespace triptych::ui::hanoi
