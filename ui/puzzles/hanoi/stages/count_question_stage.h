#pragma once

#include "ui/puzzles/hanoi/stages/board_stage.h"
#include "ui/puzzles/hanoi/why/count_figure.h"
#include "ui/view/count_guess.h"

namespace triptych::ui::hanoi {

/// Predict the number of moves. Its one step reveals it, as the sum of the solution's chapters.
class CountQuestionStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::CountQuestionStage)

public:
    explicit CountQuestionStage(HanoiWorkbench& workbench)
        : BoardStage(workbench), m_guess(workbench.host()), m_sum(workbench.solution()) {}

    void refresh() override { m_guess.clear(); }
    [[nodiscard]] StepNumber length() const override { return 1; }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] Figure figure() override { return {&m_sum, Figure::Place::Below, 0.2}; }
    [[nodiscard]] Controls controls() override { return m_guess.controls(); }

private:
    void paintDisks(const DiskPainter& disks, Moment moment) const override;

    CountGuess m_guess;
    CountFigure m_sum;
};

} // namespace triptych::ui::hanoi
