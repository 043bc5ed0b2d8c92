#pragma once

#include "ui/puzzles/hanoi/stages/watch_stage.h"
#include "ui/puzzles/hanoi/why/graph_figure.h"

namespace triptych::ui::hanoi {

/// Why: the solution as a shortest path in the graph of all positions. Choosing a node off that path shows
/// the shortest way on from there instead.
class GraphStage final : public WatchStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GraphStage)

public:
    using WatchStage::WatchStage;

    void refresh() override;
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QStringList pseudocode() const override;
    [[nodiscard]] int litLine(StepNumber step) const override;

    [[nodiscard]] Figure figure() override { return {&*m_figure, Figure::Place::Right, 0.62}; }
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;

private:
    [[nodiscard]] const Timeline& shownWay() const override {
        return m_excursion ? *m_excursion : solution();
    }

    void goTo(int node);
    void show(std::optional<Timeline> excursion, StepNumber step);

    std::optional<GraphFigure> m_figure;
    std::optional<Timeline> m_excursion;
};

} // namespace triptych::ui::hanoi
