#pragma once

#include "ui/puzzles/knights/stages/play_stage.h"

namespace triptych::ui::knights {

/// The solution.
class WatchStage : public PlayStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::WatchStage)

public:
    using PlayStage::PlayStage;

    void refresh() override {}
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    void paintStill(const BoardPainter& board, StepNumber step) const override;

protected:
    [[nodiscard]] const Timeline& timeline() const override { return workbench().plan().timeline; }
    [[nodiscard]] const Gathering* gathering() const override { return workbench().plan().gathering(); }
};

} // namespace triptych::ui::knights
