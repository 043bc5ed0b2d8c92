#pragma once

#include "ui/puzzles/hanoi/stages/watch_stage.h"
#include "ui/puzzles/hanoi/why/milestone_figure.h"

namespace triptych::ui::hanoi {

/// Why: the solution, told as the way from one forced position to the next.
class MilestoneStage final : public WatchStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::MilestoneStage)

public:
    using WatchStage::WatchStage;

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
