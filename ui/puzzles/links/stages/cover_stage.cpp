#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/board_stage.h"
#include "ui/puzzles/links/words.h"
#include "ui/view/count_guess.h"

namespace triptych::ui::links {

namespace {

/// Step 0 asks whether the board has a full cover, and step 1 tells.
class CoverStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::CoverStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        if (step > 0 || !workbench().isPlayable()) {
            return std::nullopt;
        }
        return Headline{tr("Is there a full cover?")};
    }

    [[nodiscard]] QString stepLabel(StepNumber /*step*/) const override { return tr("The answer"); }

    [[nodiscard]] Controls controls() override {
        const bool asking = host().moment().shownStep() == 0 && length() > 0;
        const auto commit = [this](bool covered) {
            return Button{[this, covered] {
                m_guess = covered;
                host().playTo(1);
            }};
        };
        return {
            {"yes", tr("Yes"), tr("Every pair can be joined with every cell covered"), commit(true), asking,
             Qt::Key_Y},
            {"no", tr("No"), tr("Some pair or some cell must be left out"), commit(false), asking, Qt::Key_N},
            revealButton(host(), asking)};
    }

private:
    void reload() override {
        if (m_asked != puzzle()) {
            m_asked = puzzle();
            m_guess.reset();
        }
    }

    [[nodiscard]] int stepCount() const override { return workbench().solution() ? 1 : 0; }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr("Can every pair be joined with no cell left empty? Decide before you look.");
        }
        const bool covered = workbench().hasOutcome(Outcome::Solved);
        if (!covered && !workbench().hasOutcome(Outcome::Impossible)) {
            return tr("The solver has found neither a full cover nor a proof that there is none.");
        }
        QString truth =
            covered ? tr("There is a full cover, and here it is.")
                    : tr("There is no full cover.") + u' ' + Words::result(workbench().answer().finalState());
        if (!m_guess) {
            return truth;
        }
        return (m_guess == covered ? tr("Right!") : tr("Not so.")) + u' ' + truth;
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        return step == 0 ? Picture(draft())
                         : Picture(draft(), workbench().answer().finalState(), lookOfProof());
    }

    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        if (step > 0) {
            markHoles(board, pictureAt(step).emptyCells(), board.theme().bad);
            paintProof(board);
        }
    }

    Puzzle m_asked;
    std::optional<bool> m_guess;
};

} // namespace

std::unique_ptr<Stage> makeCoverStage(LinksWorkbench& workbench) {
    return std::make_unique<CoverStage>(workbench);
}

} // namespace triptych::ui::links
