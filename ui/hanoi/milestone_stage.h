#pragma once

#include "ui/hanoi/milestone_figure.h"
#include "ui/hanoi/solution_stage.h"

namespace triptych::ui::hanoi {

/// Why: the solution, told as the way from one forced position to the next.
class MilestoneStage final : public SolutionStage {
    Q_DECLARE_TR_FUNCTIONS(hanoi::MilestoneStage)

public:
    using SolutionStage::SolutionStage;

    void refresh() override { m_strip.emplace(host(), solution()); }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QStringList pseudocode() const override;
    [[nodiscard]] int litLine(StepNumber step) const override;

    [[nodiscard]] Figure figure() override { return {&*m_strip, Figure::Place::Below, 0.38}; }

private:
    [[nodiscard]] int chapterOf(StepNumber step) const;

    std::optional<MilestoneFigure> m_strip;
};

} // namespace triptych::ui::hanoi
