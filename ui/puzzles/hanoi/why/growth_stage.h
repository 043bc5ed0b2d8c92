#pragma once

#include "ui/puzzles/hanoi/stages/board_stage.h"
#include "ui/puzzles/hanoi/why/growth_figure.h"

namespace triptych::ui::hanoi {

/// Why: the tower built up a disk a step, with the moves and the time that it takes.
class GrowthStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GrowthStage)

public:
    using BoardStage::BoardStage;

    void refresh() override { m_chart.emplace(host(), puzzle()); }
    [[nodiscard]] StepNumber length() const override { return workbench().disks(); }
    [[nodiscard]] StepNumber openingStep() const override { return length(); }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] QStringList pseudocode() const override;
    [[nodiscard]] int litLine(StepNumber step) const override { return step == 0 ? 0 : 1; }

    [[nodiscard]] Figure figure() override { return {&*m_chart, Figure::Place::Below, 0.6}; }

private:
    [[nodiscard]] Furniture::Options furnitureOptions() const override;
    void paintDisks(const DiskPainter& disks, Moment moment) const override;

    std::optional<GrowthFigure> m_chart;
};

} // namespace triptych::ui::hanoi
