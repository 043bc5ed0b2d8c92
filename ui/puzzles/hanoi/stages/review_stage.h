#pragma once

#include "core/hanoi/checker.h"
#include "ui/puzzles/hanoi/stages/board_stage.h"
#include "ui/view/answer_marking.h"

namespace triptych::ui::hanoi {

/// A student's answer, replayed. An illegal move is a last step that moves nothing.
class ReviewStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::ReviewStage)

public:
    explicit ReviewStage(HanoiWorkbench& workbench) : BoardStage(workbench), m_replay(workbench.puzzle()) {}

    void refresh() override;
    [[nodiscard]] StepNumber length() const override;
    /// The first fault, or the start of a faultless answer.
    [[nodiscard]] StepNumber openingStep() const override;
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override;
    [[nodiscard]] QString chapterTitle(int chapter) const override;
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    [[nodiscard]] TextPlace faultInAnswer() const override {
        return m_review ? m_review->place : TextPlace();
    }

private:
    void paintDisks(const DiskPainter& disks, Moment moment) const override;

    [[nodiscard]] bool isIllegal(StepNumber step) const { return step > m_replay.length(); }
    [[nodiscard]] bool isFirstDetour(StepNumber step) const;

    AnswerMarking m_marking;
    /// Nothing while the answer is being read.
    std::optional<Review> m_review;
    Attempt m_replay;
};

} // namespace triptych::ui::hanoi
