#pragma once

#include "ui/puzzles/hanoi/stages/playable_stage.h"
#include "ui/view/try_parts.h"

namespace triptych::ui::hanoi {

/// Try: the person's own attempt, with what each move cost.
class TryStage final : public PlayableStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::TryStage)

public:
    using PlayableStage::PlayableStage;

    [[nodiscard]] StepNumber openingStep() const override { return length(); }
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;

private:
    [[nodiscard]] const Attempt& way() const override { return workbench().attempt(); }
    bool accept(StepNumber step, Move move) override;

    [[nodiscard]] MoveTally tallyAt(StepNumber step) const;
    void giveHint();
    void finishFromHere();
};

} // namespace triptych::ui::hanoi
