#include "ui/puzzles/hanoi/views/playing.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/move_tally.h"
#include "ui/view/try_input.h"

namespace triptych::ui::hanoi {
namespace {

class TryNarration final : public NarrationOf<PlayModel> {
public:
    using ModelReader::ModelReader;

    [[nodiscard]] StepNumber length() const override { return model().way().length(); }
    [[nodiscard]] StepNumber openingStep() const override { return length(); }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step == 0) {
            return Words::assignment(model().puzzle());
        }
        const Position before = model().way().stateAt(step - 1);
        const Move move = model().way().moveAt(step - 1);
        return model().way().isOwnMove(step - 1) ? Words::withCost(model().puzzle(), before, move)
                                                 : Words::explainOrCost(model().puzzle(), before, move);
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return Words::labelWithCost(model().puzzle(), model().way().stateAt(step - 1),
                                    model().way().moveAt(step - 1));
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return tallyHeadline(tallyAt(step));
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        return tallyReadouts(tallyAt(step));
    }

private:
    [[nodiscard]] MoveTally tallyAt(StepNumber step) const {
        return {step, distance(model().puzzle().colours, model().way().stateAt(step), model().puzzle().goal),
                model().solution().length()};
    }
};

struct TryRules {
    using Advice = std::optional<Reason>;

    static Advice advise(const HanoiState& state, StepNumber step, const std::stop_token& /*stop*/) {
        return hint(*state.board, state.attempt.line().stateAt(step));
    }
    static void follow(MoveLine& line, const Advice& /*advice*/) { line.finish(); }
};

class AttemptInput final : public PlayInput<TryInput<PlayModel, TryRules>> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::AttemptInput)

public:
    using PlayInput::PlayInput;

private:
    [[nodiscard]] bool isFinished(StepNumber step) const override {
        return model().way().stateAt(step) == model().puzzle().goal;
    }

    Edit showHint(StepNumber step, const Advice& advice) override {
        if (!advice) {
            return announcing({});
        }
        model().marked = {step, advice->move};
        return announcing(Words::explain(*advice), Tone::Good);
    }

    Edit accept(StepNumber step, Move move) override {
        return play(step, [move](MoveLine& line) { line.play(move); }, tr("Move a disk"), Landing::Animated);
    }
};

} // namespace

PuzzleView tryView() {
    return makeView<PlayModel, TryNarration, PlayPainter, AttemptInput>();
}

} // namespace triptych::ui::hanoi
