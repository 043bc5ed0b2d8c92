#pragma once

#include "ui/puzzles/links/stages/board_stage.h"

namespace triptych::ui::links {

/// A view that plays paths growing cell by cell, a chapter a stroke.
class TimelineStage : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::TimelineStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;

protected:
    [[nodiscard]] virtual const Timeline& timeline() const = 0;

    [[nodiscard]] int stepCount() const override { return timeline().length(); }
    [[nodiscard]] Picture makePicture(int step) const override;
    /// The move under way, or else the tip that the last one left.
    void paintMarks(const BoardPainter& board, int step, double fraction) const override;

    /// What step number `step`, from 1, does.
    [[nodiscard]] QString describeMove(int step) const;
};

} // namespace triptych::ui::links
