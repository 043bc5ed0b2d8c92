#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/why/graph_model.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/pointing.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

class GraphNarration final : public PartOf<GraphModel, WatchNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GraphNarration)

public:
    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step > 0 || length() == 0) {
            return WatchNarration::sentence(step);
        }
        if (model().excursion) {
            return tr("This position is off the solution's path. The shortest way on from here takes %1.")
                .arg(Words::moves(length()));
        }
        if (const int hidden = model().graph->hiddenDisks(); hidden > 0) {
            return tr("The graph shows the %1 largest disks. Each dot is a whole triangle of its own, for the %n smaller disk(s).",
                      nullptr, hidden)
                .arg(maxGraphDisks);
        }
        return tr(
            "Solving the puzzle is finding a shortest path through this triangle of all its positions.");
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        std::optional<Headline> present = WatchNarration::headline(step);
        if (present && model().excursion) {
            present->title = step == 0 ? tr("Off the solution's path") : present->title;
            present->detail =
                tr("From the position that you chose, the shortest way has %1.").arg(Words::moves(length()));
        }
        return present;
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        StepNumber positions = 1;
        for (int disk = 0; disk < state().disks(); ++disk) {
            positions *= pegCount;
        }
        return {{tr("Positions"), formatCountBriefly(positions)},
                {tr("Moves to the goal"), formatCountBriefly(length() - step)}};
    }
};

[[nodiscard]] Edit showWay(GraphModel& model, std::optional<Timeline> excursion, StepNumber step) {
    model.excursion = std::move(excursion);
    model.walk = model.graph->walkOf(model.way());
    return {.changes = viewContent, .seekTo = step};
}

class ExcursionInput final : public InputOf<GraphModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::ExcursionInput)

public:
    Controls controls(Moment /*moment*/) override {
        if (!model().excursion) {
            return {};
        }
        return {{"back", tr("Back to the solution"),
                 tr("Show the shortest path from the puzzle's own start again"),
                 Button{[this] { return showWay(model(), std::nullopt, 0); }}, true, Qt::Key_B}};
    }
};

class GraphInput final : public InputOf<GraphModel> {
public:
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        std::optional<Edit> hover =
            trackHover(pointer, model().graphIn(canvas).nodeAt(pointer.position), model().hovered);
        if (!pointer.isPress() || !model().hovered) {
            return hover;
        }
        model().cursor.reset();
        return goTo(*model().hovered, moment);
    }

    std::optional<Edit> handleKey(const Key& key, Moment moment) override {
        std::optional<int>& cursor = model().cursor;
        Edit edit;
        // Left and Right step the transport until Up or Down has called up the cursor.
        if (const auto arrow = key.arrow(); arrow && (cursor || arrow->row != 0)) {
            cursor = GraphLayout(*model().graph, {0, 0, 100, 100})
                         .nodeBeside(cursor.value_or(model().nodeAt(moment.step)), *arrow);
        } else if (cursor && key.confirms()) {
            edit = goTo(*std::exchange(cursor, std::nullopt), moment);
        } else if (cursor && key.code == Qt::Key_Escape) {
            cursor.reset();
        } else {
            return std::nullopt;
        }
        model().hovered.reset();
        return edit;
    }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment /*moment*/) const override {
        return model().graphIn(canvas).nodeAt(point) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

private:
    [[nodiscard]] Edit goTo(int node, Moment moment) const {
        const StateGraph& graph = *model().graph;
        for (const auto& way : {std::optional<Timeline>(), model().excursion}) {
            const Walk walk = graph.walkOf(way ? *way : model().solution());
            if (const auto visit = std::ranges::find(walk, node, &StateGraph::Visit::node);
                visit != walk.end()) {
                return showWay(model(), way, visit->step);
            }
        }
        Position position = model().way().stateAt(moment.step);
        std::ranges::copy(graph.nodes()[node].position, position.begin() + graph.hiddenDisks());
        return showWay(model(), Timeline({model().puzzle().colours, position, model().puzzle().goal}), 0);
    }
};

} // namespace

PuzzleView makeGraphView() {
    return withParts<GraphModel, GraphInput>(
        withGraphFigure(makeView<GraphModel, GraphNarration, WatchPainter, ExcursionInput>()));
}

} // namespace triptych::ui::hanoi
