#pragma once

#include "ui/puzzles/links/views/board_view.h"

/// The parts of a view that plays paths growing cell by cell, with one chapter per stroke.
namespace triptych::ui::links {

class TimelineModel : public BoardModel {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::TimelineModel)

public:
    [[nodiscard]] virtual const Timeline& timeline() const = 0;
    [[nodiscard]] int stepCount() const override { return timeline().length(); }
    /// What step number `step`, from 1, does.
    [[nodiscard]] QString describeMove(int step) const;

protected:
    [[nodiscard]] Picture makePicture(int step) const override;

private:
    [[nodiscard]] QString describeEdge(const Drawing& after, const Move& move) const;
};

class TimelineNarration : public PartOf<TimelineModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::TimelineNarration)

public:
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;

private:
    /// The move's pair, or else its tool.
    [[nodiscard]] QString nameOf(const Move& move) const;
};

class TimelinePainter : public PartOf<TimelineModel, BoardViewPainter> {
protected:
    /// The move under way, or else the tip that the last one left.
    void paintMarks(const BoardPainter& board, int step, double fraction) const override;
};

} // namespace triptych::ui::links
