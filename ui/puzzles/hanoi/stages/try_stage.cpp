#include "ui/puzzles/hanoi/stages/try_stage.h"

#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {

QString TryStage::sentence(StepNumber step) const {
    if (step == 0) {
        return Words::assignment(puzzle());
    }
    const Position before = way().stateAt(step - 1);
    const Move move = way().moveAt(step - 1);
    return way().isOwnMove(step - 1) ? Words::withCost(puzzle(), before, move)
                                     : Words::explainOrCost(puzzle(), before, move);
}

QString TryStage::stepLabel(StepNumber step) const {
    return Words::labelWithCost(puzzle(), way().stateAt(step - 1), way().moveAt(step - 1));
}

std::optional<Headline> TryStage::headline(StepNumber step) const {
    return tallyHeadline(tallyAt(step));
}

std::vector<Readout> TryStage::readouts(StepNumber step) const {
    return tallyReadouts(tallyAt(step));
}

Controls TryStage::controls() {
    return tryControls(workbench(), {.hint = [this] { giveHint(); },
                                     .finish = [this] { finishFromHere(); },
                                     .finished = way().stateAt(currentStep()) == puzzle().goal});
}

bool TryStage::accept(StepNumber step, Move move) {
    Attempt& attempt = workbench().attempt();
    attempt.cutAt(step);
    attempt.play(move);
    host().edited(tr("Move a disk"));
    return true;
}

MoveTally TryStage::tallyAt(StepNumber step) const {
    return {step, distance(puzzle().colours, way().stateAt(step), puzzle().goal), solution().length()};
}

void TryStage::giveHint() {
    if (const auto reason = hint(puzzle(), way().stateAt(currentStep()))) {
        suggest(reason->move);
        host().announce(Words::explain(*reason), Tone::Good);
    }
}

void TryStage::finishFromHere() {
    const StepNumber step = currentStep();
    Attempt& attempt = workbench().attempt();
    attempt.cutAt(step);
    attempt.finish();
    host().edited(tr("Finish from here"));
    host().seek(step);
    host().playTo(length());
}

} // namespace triptych::ui::hanoi
