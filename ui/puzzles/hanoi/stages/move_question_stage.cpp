#include "ui/puzzles/hanoi/stages/move_question_stage.h"

#include "ui/puzzles/hanoi/words.h"
#include "ui/view/count_guess.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::hanoi {

MoveQuestionStage::MoveQuestionStage(HanoiWorkbench& workbench)
    : PlayableStage(workbench), m_way(workbench.puzzle()) {
    m_way.finish();
}

void MoveQuestionStage::refresh() {
    PlayableStage::refresh();
    if (m_way.puzzle() != puzzle()) {
        m_way = Attempt(puzzle());
        m_way.finish();
        m_guesses.clear();
    }
}

QString MoveQuestionStage::sentence(StepNumber step) const {
    return step == 0 ? Words::assignment(puzzle())
                     : Words::explainOrCost(puzzle(), m_way.stateAt(step - 1), m_way.moveAt(step - 1));
}

std::optional<Headline> MoveQuestionStage::headline(StepNumber step) const {
    const bool finished = step == length();
    const QString next = finished ? tr("That is the goal, reached in %1.").arg(Words::moves(step))
                                  : tr("Which move comes next?");
    const auto found = m_guesses.find(step);
    if (found == m_guesses.end()) {
        return finished ? Headline{tr("Solved"), next} : Headline{next};
    }
    const auto [move, lost] = found->second;
    if (lost == 0) {
        return Headline{tr("%1 is right").arg(Words::arrow(move)), next, Tone::Good};
    }
    return Headline{tr("The best was %1").arg(Words::arrow(m_way.moveAt(step - 1))),
                    tr("%1 would have cost %2 extra move(s).", nullptr, pluralOf(lost))
                            .arg(Words::arrow(move), formatCountBriefly(lost)) +
                        u' ' + next,
                    Tone::Warning};
}

std::vector<Readout> MoveQuestionStage::readouts(StepNumber /*step*/) const {
    const auto right =
        std::ranges::count_if(m_guesses, [](const auto& guess) { return guess.second.movesLost == 0; });
    return {{tr("Right guesses"), formatCount(right)},
            {tr("Wrong guesses"), formatCount(std::ssize(m_guesses) - right)}};
}

Controls MoveQuestionStage::controls() {
    return {revealButton(host(), currentStep() < length())};
}

bool MoveQuestionStage::accept(StepNumber step, Move move) {
    if (step == length()) {
        return false;
    }
    const StepNumber lost = movesLostBy(puzzle(), m_way.stateAt(step), move);
    m_guesses[step + 1] = {move, lost};
    if (lost == 0 && move != m_way.moveAt(step)) {
        m_way.cutAt(step);
        m_way.play(move);
        m_way.finish();
        m_guesses.erase(m_guesses.upper_bound(step + 1), m_guesses.end());
    }
    host().changed();
    if (lost > 0) {
        host().playTo(step + 1);
    }
    return lost == 0;
}

} // namespace triptych::ui::hanoi
