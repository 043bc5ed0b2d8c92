#pragma once

#include "ui/puzzles/hanoi/stages/board_stage.h"

namespace triptych::ui::hanoi {

/// Watch: the shortest solution, a move a step.
class WatchStage : public BoardStage {
public:
    using BoardStage::BoardStage;

    [[nodiscard]] StepNumber length() const override { return shownWay().length(); }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;

protected:
    [[nodiscard]] virtual const Timeline& shownWay() const { return solution(); }
    void paintDisks(const DiskPainter& disks, Moment moment) const override;
};

} // namespace triptych::ui::hanoi
