#include "ui/puzzles/hanoi/why/graph_stage.h"

#include "ui/puzzles/hanoi/words.h"
#include "ui/common/wording/numbers.h"

#include <algorithm>

namespace triptych::ui::hanoi {

void GraphStage::refresh() {
    m_excursion.reset();
    m_figure.emplace(host(), workbench().attempt(), [this](int node) { goTo(node); });
    m_figure->showWay(solution());
}

QString GraphStage::sentence(StepNumber step) const {
    if (step > 0 || length() == 0) {
        return WatchStage::sentence(step);
    }
    if (m_excursion) {
        return tr("This position is off the solution's path. The shortest way on from here takes %1.")
            .arg(Words::moves(length()));
    }
    if (const int hidden = m_figure->graph().hiddenDisks(); hidden > 0) {
        return tr("The graph shows the %1 largest disks. Each dot is a whole triangle of its own, for the %n smaller disk(s).",
                  nullptr, hidden)
            .arg(maxGraphDisks);
    }
    return tr("Solving the puzzle is finding a shortest path through this triangle of all its positions.");
}

QStringList GraphStage::pseudocode() const {
    return {tr("stand on the start"), tr("until you stand on the goal:"),
            "  " + tr("go to a neighbour nearer to it"), tr("the path is the solution")};
}

int GraphStage::litLine(StepNumber step) const {
    if (step == length()) {
        return 3;
    }
    return step == 0 ? 0 : 2;
}

std::optional<Headline> GraphStage::headline(StepNumber /*step*/) const {
    if (m_excursion) {
        return Headline{Words::moves(length()), tr("The fewest from the position that you chose.")};
    }
    if (m_figure->graph().hiddenDisks() > 0) {
        return Headline{Words::moves(length()),
                        tr("The graph follows only the %1 largest disks.").arg(maxGraphDisks)};
    }
    return std::nullopt;
}

std::vector<Readout> GraphStage::readouts(StepNumber step) const {
    StepNumber positions = 1;
    for (int disk = 0; disk < workbench().disks(); ++disk) {
        positions *= pegCount;
    }
    return {{tr("Positions"), formatCountBriefly(positions)},
            {tr("Moves to the goal"), formatCountBriefly(length() - step)}};
}

Controls GraphStage::controls() {
    if (!m_excursion) {
        return {};
    }
    return {{"back", tr("Back to the solution"),
             tr("Show the shortest path from the puzzle's own start again"),
             Button{[this] { show(std::nullopt, 0); }}, true, Qt::Key_B}};
}

void GraphStage::goTo(int node) {
    const StateGraph& graph = m_figure->graph();
    for (const auto& way : {std::optional<Timeline>(), m_excursion}) {
        const GraphFigure::Walk walk = graph.walkOf(way ? *way : solution());
        if (const auto visit = std::ranges::find(walk, node, &StateGraph::Visit::node); visit != walk.end()) {
            show(way, visit->step);
            return;
        }
    }
    Position position = shownWay().stateAt(host().moment().step);
    std::ranges::copy(graph.nodes()[node].position, position.begin() + graph.hiddenDisks());
    show(Timeline({puzzle().colours, position, puzzle().goal}), 0);
}

void GraphStage::show(std::optional<Timeline> excursion, StepNumber step) {
    host().seek(0);
    m_excursion = std::move(excursion);
    m_figure->showWay(shownWay());
    host().changed();
    host().seek(step);
}

} // namespace triptych::ui::hanoi
