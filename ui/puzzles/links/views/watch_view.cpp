#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/timeline_view.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

namespace {

class WatchModel final : public TimelineModel {
public:
    [[nodiscard]] const Timeline& timeline() const override { return state().solutionLine(); }

    /// While the solver works, the start shows each improvement instead of an empty board.
    [[nodiscard]] bool showsProgress(StepNumber step) const {
        return step == 0 && state().solving && timeline().length() > 0;
    }

private:
    [[nodiscard]] Picture makePicture(int step) const override {
        if (showsProgress(step)) {
            return {draft(), timeline().finalState(), Look::Pale};
        }
        return {draft(), timeline().stateAt(step), lookOfProof()};
    }
};

class WatchNarration final : public PartOf<WatchModel, TimelineNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::WatchNarration)

public:
    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        if (step == length() || state().solving) {
            return std::nullopt;
        }
        const Headline result = state().result();
        return Headline{Words::progress(model().timeline().stateAt(step)),
                        state().hasOutcome(Outcome::Solved) ? tr("At the end: a full cover, for 2 points.")
                                                            : result.title + ". " + result.detail};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        return TimelineNarration::readouts(model().showsProgress(step) ? length() : step);
    }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (model().showsProgress(step)) {
            return tr("The solver is still at work. The pale paths are its best answer so far.");
        }
        if (step == 0) {
            return state().hasOutcome(Outcome::Impossible)
                       ? tr("No answer joins every pair and covers every cell. Play to see the best one found.")
                       : tr("Join each pair with a path, so that no paths cross and no cell stays empty.");
        }
        return step < model().stepCount()
                   ? model().describeMove(step)
                   : model().describeMove(step) + u' ' + Words::result(model().timeline().finalState());
    }
};

class WatchPainter final : public TimelinePainter {
    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        if (step < model().stepCount()) {
            TimelinePainter::paintMarks(board, step, fraction);
        } else if (step > 0) {
            markShortfall(board, model().pictureAt(step));
        }
        paintProof(board);
    }

    void markShortfall(const BoardPainter& board, const Picture& picture) const {
        markHoles(board, picture.emptyCells(), board.theme().bad);
        // A proof marks the ends that it is about.
        const Proof* proof = state().proof();
        if (board.cellSide() < 12 || (proof && !proof->pairs.empty())) {
            return;
        }
        for (const Pair& pair : model().puzzle().pairs) {
            for (const Cell end : pair.ends) {
                if (picture.at(end).pipe.sides == 0) {
                    markWaiting(board, end, board.theme().bad);
                }
            }
        }
    }
};

} // namespace

PuzzleView makeWatchView() {
    return makeView<WatchModel, WatchNarration, WatchPainter, BoardInput>();
}

} // namespace triptych::ui::links
