#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/views/playing.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/count_guess.h"

#include <map>

namespace triptych::ui::hanoi {
namespace {

struct MoveQuestionModel final : PlayModel {
    struct Guess {
        Move move;
        StepNumber movesLost = 0;
    };

    /// A shortest solution. Each of its steps answers one question and asks the next.
    std::optional<MoveLine> line;
    /// By the step that answers them.
    std::map<StepNumber, Guess> guesses;

    [[nodiscard]] const MoveLine& way() const override { return *line; }

    Job refresh(StateChanges changes) override {
        if (changes.board) {
            line.emplace(puzzle()).finish();
            guesses.clear();
        }
        return PlayModel::refresh(changes);
    }
};

class MoveQuestionNarration final : public NarrationOf<MoveQuestionModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::MoveQuestionNarration)

public:
    [[nodiscard]] StepNumber length() const override { return model().way().length(); }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        return step == 0 ? Words::assignment(model().puzzle()) : Words::explainOrCost(model().way(), step);
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        const bool finished = step == length();
        const QString next = finished ? tr("That is the goal, reached in %1.").arg(Words::moves(step))
                                      : tr("Which move comes next?");
        const auto found = model().guesses.find(step);
        if (found == model().guesses.end()) {
            return finished ? Headline{tr("Solved"), next} : Headline{next};
        }
        const auto [move, lost] = found->second;
        if (lost == 0) {
            return Headline{tr("%1 is right").arg(Words::arrow(move)), next, Tone::Good};
        }
        const QString cost = tr("%1 would have cost %2 extra move(s).", nullptr, pluralOf(lost))
                                 .arg(Words::arrow(move), formatCountBriefly(lost));
        return Headline{tr("The best was %1").arg(Words::arrow(model().way().moveAt(step - 1))),
                        cost + u' ' + next, Tone::Warning};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        const auto right = std::ranges::count_if(
            model().guesses, [](const auto& guess) { return guess.second.movesLost == 0; });
        return {{tr("Right guesses"), formatCount(right)},
                {tr("Wrong guesses"), formatCount(std::ssize(model().guesses) - right)}};
    }
};

class MoveQuestionInput final : public PlayInput<InputOf<MoveQuestionModel>> {
public:
    Controls controls(Moment moment) override {
        return {revealButton(moment, moment.shownStep() < model().way().length())};
    }

private:
    Edit accept(StepNumber step, Move move) override {
        MoveLine& line = *model().line;
        auto& guesses = model().guesses;
        if (step == line.length()) {
            return {.seekTo = step};
        }
        const StepNumber lost = movesLostBy(line.puzzle(), line.stateAt(step), move);
        guesses[step + 1] = {move, lost};
        if (lost > 0) {
            // The best move is shown instead, and it was not in the hand.
            model().handover.reset();
        } else if (move != line.moveAt(step)) {
            line.truncate(step);
            line.play(move);
            line.finish();
            guesses.erase(guesses.upper_bound(step + 1), guesses.end());
        }
        return {.changes = viewContent, .seekTo = step, .playTo = step + 1};
    }
};

} // namespace

PuzzleView makeMoveQuestionView() {
    return makeView<MoveQuestionModel, MoveQuestionNarration, PlayPainter, MoveQuestionInput>();
}

} // namespace triptych::ui::hanoi
