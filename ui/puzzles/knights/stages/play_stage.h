#pragma once

#include "ui/puzzles/knights/stages/board_stage.h"

namespace triptych::ui::knights {

/// A view whose steps are the moves of a timeline.
class PlayStage : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::PlayStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] StepNumber length() const override { return timeline().length(); }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;

    void paintStill(const BoardPainter& board, StepNumber step) const override;
    void paintInMotion(const BoardPainter& board, Moment moment) const override;

protected:
    [[nodiscard]] virtual const Timeline& timeline() const = 0;
    /// The gathering that the timeline plays, if it plays one.
    [[nodiscard]] virtual const Gathering* gathering() const { return nullptr; }
};

} // namespace triptych::ui::knights
