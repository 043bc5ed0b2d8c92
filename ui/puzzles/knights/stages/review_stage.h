#pragma once

#include "core/knights/checker.h"
#include "ui/puzzles/knights/stages/watch_stage.h"
#include "ui/view/answer_marking.h"

namespace triptych::ui::knights {

/// A student's answer, marked. It is only a number, so the steps are the solution that it should have
/// counted.
class ReviewStage final : public WatchStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::ReviewStage)

public:
    using WatchStage::WatchStage;

    void refresh() override;
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] TextPlace faultInAnswer() const override {
        return m_finding ? m_finding->review.place : TextPlace();
    }

private:
    struct Finding {
        Review review;
        /// Rules that are not the task's, under which a wrong answer would be right.
        std::vector<Riding> mistakenRules;
    };

    AnswerMarking m_marking;
    std::optional<Finding> m_finding;
};

} // namespace triptych::ui::knights
