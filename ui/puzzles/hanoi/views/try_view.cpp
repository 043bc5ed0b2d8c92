#include "ui/puzzles/hanoi/views/playing.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/move_tally.h"
#include "ui/view/try_input.h"

namespace triptych::ui::hanoi {
namespace {

class TryNarration final : public NarrationOf<PlayModel> {
public:
    [[nodiscard]] StepNumber length() const override { return model().way().length(); }
    [[nodiscard]] StepNumber openingStep() const override { return length(); }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step == 0) {
            return Words::assignment(model().puzzle());
        }
        const MoveLine& way = model().way();
        if (!state().assisted) {
            return Words::plainly(way, step);
        }
        return way.isOwnMove(step - 1) ? Words::withCost(way, step) : Words::explainOrCost(way, step);
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return state().assisted ? Words::labelWithCost(model().way(), step)
                                : Words::label(model().way(), step);
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return tallyHeadline(tallyAt(step));
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        return tallyReadouts(tallyAt(step), state().assisted);
    }

    [[nodiscard]] Finish finish() const override { return tallyAt(length()).finish(); }

private:
    [[nodiscard]] MoveTally tallyAt(StepNumber step) const {
        return {step, distance(model().puzzle().colours, model().way().stateAt(step), model().puzzle().goal),
                model().solution().length()};
    }
};

struct TryRules {
    using Advice = std::vector<Reason>;

    static Advice advise(const HanoiState& state, StepNumber step, const std::stop_token& /*stop*/) {
        return pendingMoves(*state.board, state.attempt.line().stateAt(step));
    }
    static void follow(MoveLine& line, const Advice& /*advice*/) { line.finish(); }
};

class AttemptInput final : public PlayInput<TryInput<PlayModel, TryRules>> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::AttemptInput)

private:
    [[nodiscard]] bool isFinished(StepNumber step) const override {
        return model().way().stateAt(step) == model().puzzle().goal;
    }

    Edit showHint(StepNumber step, const Advice& advice) override {
        using Depth = PlayModel::Hint::Depth;
        if (advice.empty()) {
            return announcing({});
        }
        auto& given = model().hint;
        model().refused.reset();
        if (!given || given->step != step) {
            given = {step, Depth::Where, advice};
            return announcing(
                tr("Look at disk %1: it is the largest that is out of place. Ask again to learn why that matters.")
                    .arg(advice.front().disk + 1),
                Tone::Good);
        }
        given->depth = given->depth == Depth::Where ? Depth::Why : Depth::Move;
        return announcing(given->depth == Depth::Why
                              ? describeAim(advice.front()) + u' ' + describeRoom(advice)
                              : Words::explain(advice.back()),
                          Tone::Good);
    }

    [[nodiscard]] QString describeAim(const Reason& largest) const {
        const auto told = [&](const QString& sentence) {
            return sentence.arg(largest.disk + 1).arg(Words::peg(largest.move.to));
        };
        switch (largest.way) {
        case Reason::Way::ForcedDetour:
            return told(tr("Disk %1 must stop on peg %2, since %3."))
                .arg(Words::of(model().puzzle().colours[largest.disk]).rule);
        case Reason::Way::ShorterDetour:
            return told(tr("Disk %1 should go round by peg %2, which saves the smaller disks some moves."));
        case Reason::Way::Arrives:
            break;
        }
        return told(tr("Disk %1 must go to peg %2."));
    }

    [[nodiscard]] static QString describeRoom(const Advice& pending) {
        if (pending.size() == 1) {
            return tr("Nothing is in its way.");
        }
        return tr("So all smaller disks must gather on peg %1, and disk %2 is the largest that is not there.")
            .arg(Words::peg(pending[1].wantedOn))
            .arg(pending[1].disk + 1);
    }

    Edit accept(StepNumber step, Move move) override {
        return play(step, [move](MoveLine& line) { line.play(move); }, tr("Move a disk"), Landing::Animated);
    }
};

} // namespace

PuzzleView makeTryView() {
    return makeView<PlayModel, TryNarration, PlayPainter, AttemptInput>();
}

} // namespace triptych::ui::hanoi
