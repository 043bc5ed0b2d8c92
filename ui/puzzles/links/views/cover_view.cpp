#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/board_view.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/words.h"
#include "ui/view/count_guess.h"

namespace triptych::ui::links {

namespace {

/// Step 0 asks whether the board has a full cover, and step 1 tells.
class CoverModel final : public BoardModel {
public:
    std::optional<bool> vote;

    [[nodiscard]] int stepCount() const override { return state().solution ? 1 : 0; }

private:
    Job reload(StateChanges changes) override {
        if (changes.board) {
            vote.reset();
        }
        return {};
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        return step == 0 ? Picture(draft()) : Picture(draft(), state().bestDrawing(), lookOfProof());
    }
};

class CoverNarration final : public PartOf<CoverModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::CoverNarration)

public:
    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        return step == 0 ? std::optional(Headline{tr("Is there a full cover?")}) : std::nullopt;
    }

    [[nodiscard]] QString stepLabel(StepNumber /*step*/) const override { return tr("The answer"); }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr("Can every pair be joined with no cell left empty? Decide before you look.");
        }
        const bool covered = state().hasOutcome(Outcome::Solved);
        if (!covered && !state().hasOutcome(Outcome::Impossible)) {
            return tr("The solver has found neither a full cover nor a proof that there is none.");
        }
        QString truth = covered ? tr("There is a full cover, and here it is.")
                                : tr("There is no full cover.") + u' ' + Words::result(state().bestDrawing());
        if (!model().vote) {
            return truth;
        }
        return (model().vote == covered ? tr("Right!") : tr("Not so.")) + u' ' + truth;
    }
};

class CoverPainter final : public BoardViewPainter {
    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        if (step > 0) {
            markHoles(board, model().pictureAt(step).emptyCells(), board.theme().bad);
            paintProof(board);
        }
    }
};

class CoverInput final : public PartOf<CoverModel, BoardInput> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::CoverInput)

public:
    [[nodiscard]] Controls controls(Moment moment) override {
        const bool asking = moment.shownStep() == 0 && model().length() > 0;
        const auto commit = [this](bool covered) {
            return Button{[this, covered] {
                model().vote = covered;
                return Edit{.changes = Change::Text, .playTo = 1};
            }};
        };
        return {
            {"yes", tr("Yes"), tr("Every pair can be joined with every cell covered"), commit(true), asking,
             Qt::Key_Y},
            {"no", tr("No"), tr("Some pair or some cell must be left out"), commit(false), asking, Qt::Key_N},
            revealButton(moment, asking)};
    }
};

} // namespace

PuzzleView makeCoverView() {
    return makeView<CoverModel, CoverNarration, CoverPainter, CoverInput>();
}

} // namespace triptych::ui::links
