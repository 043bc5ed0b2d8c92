#pragma once

#include "ui/puzzles/hanoi/stages/playable_stage.h"

#include <map>

namespace triptych::ui::hanoi {

/// Predict the next move. Each step of a shortest solution answers one question and asks the next. Where
/// the class finds another move that is just as good, the solution follows theirs.
class MoveQuestionStage final : public PlayableStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::MoveQuestionStage)

public:
    explicit MoveQuestionStage(HanoiWorkbench& workbench);

    void refresh() override;
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;

private:
    struct Guess {
        Move move;
        StepNumber movesLost = 0;
    };

    [[nodiscard]] const Attempt& way() const override { return m_way; }
    bool accept(StepNumber step, Move move) override;

    Attempt m_way;
    /// By the step that answers them.
    std::map<StepNumber, Guess> m_guesses;
};

} // namespace triptych::ui::hanoi
