#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/timeline_stage.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

namespace {

class WatchStage final : public TimelineStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::WatchStage)

public:
    using TimelineStage::TimelineStage;

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        return TimelineStage::readouts(showsProgress(step) ? length() : step);
    }

private:
    [[nodiscard]] const Timeline& timeline() const override { return workbench().answer(); }

    /// While the solver works, the start shows each improvement instead of an empty board.
    [[nodiscard]] bool showsProgress(StepNumber step) const {
        return step == 0 && workbench().isSearching() && timeline().length() > 0;
    }

    [[nodiscard]] QString describeStep(int step) const override {
        if (showsProgress(step)) {
            return tr("The solver is still at work. The pale paths are its best answer so far.");
        }
        if (step == 0) {
            return workbench().hasOutcome(Outcome::Impossible)
                       ? tr("No answer joins every pair and covers every cell. Play to see the best one found.")
                       : tr("Join each pair with a path, so that no paths cross and no cell stays empty.");
        }
        return step < stepCount() ? describeMove(step)
                                  : describeMove(step) + u' ' + Words::result(timeline().finalState());
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        if (showsProgress(step)) {
            return {draft(), timeline().finalState(), Look::Pale};
        }
        return {draft(), timeline().stateAt(step), lookOfProof()};
    }

    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        if (step < stepCount()) {
            TimelineStage::paintMarks(board, step, fraction);
        } else if (step > 0) {
            markShortfall(board, pictureAt(step));
        }
        paintProof(board);
    }

    void markShortfall(const BoardPainter& board, const Picture& picture) const {
        markHoles(board, picture.emptyCells(), board.theme().bad);
        // A proof marks the ends that it is about.
        const std::optional<Proof>& proof = workbench().solution()->proof;
        if (board.layout().cellSide() < 12 || (proof && !proof->pairs.empty())) {
            return;
        }
        for (const Pair& pair : puzzle().pairs) {
            for (const Cell end : pair.ends) {
                if (picture.at(end).pipe.sides == 0) {
                    markWaiting(board, end, board.theme().bad);
                }
            }
        }
    }
};

} // namespace

std::unique_ptr<Stage> makeWatchStage(LinksWorkbench& workbench) {
    return std::make_unique<WatchStage>(workbench);
}

} // namespace triptych::ui::links
