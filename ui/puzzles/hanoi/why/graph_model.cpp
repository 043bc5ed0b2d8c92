#include "ui/puzzles/hanoi/why/graph_model.h"

#include "ui/puzzles/hanoi/why/card_figure.h"

#include <algorithm>

namespace triptych::ui::hanoi {

Job GraphModel::refresh(StateChanges changes) {
    if (changes.board) {
        graph.emplace(puzzle().colours);
        excursion.reset();
        hovered.reset();
        cursor.reset();
        walk = graph->walkOf(solution());
    }
    ownWalk = graph->walkOf(state().attempt.line());
    return {};
}

int GraphModel::nodeAt(StepNumber step) const {
    return std::prev(std::ranges::upper_bound(walk, step, {}, &StateGraph::Visit::step))->node;
}

GraphLayout GraphModel::graphIn(const Canvas& canvas) const {
    const double unit = textSizeOn(canvas);
    const QRectF room = roomOnCard(canvas).adjusted(0, unit * 1.3, 0, -unit * (isWide(canvas) ? 1.3 : 3.2));
    const double margin =
        std::max(GraphLayout(*graph, room, canvas.type().caption()).nodeRadius(), unit * 0.4);
    return {*graph, shrunk(room, margin), canvas.type().caption()};
}

} // namespace triptych::ui::hanoi
