#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/play_painter.h"
#include "ui/puzzles/knights/views/heat_map_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/words.h"
#include "ui/view/count_guess.h"

// In both questions, step 0 asks and step 1 reveals.
namespace triptych::ui::knights {
namespace {

struct SquareQuestion final : HeatMapModel {
    std::optional<Cell> guess;

    Job refresh(StateChanges changes) override {
        if (!changes.board) {
            return {};
        }
        guess.reset();
        return findHeatMap(Riding::Allowed);
    }
};

class SquareQuestionNarration final : public NarrationOf<SquareQuestion> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SquareQuestionNarration)

public:
    [[nodiscard]] StepNumber length() const override { return model().finished() ? 1 : 0; }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (!model().finished()) {
            return model().absence();
        }
        return step == 0 ? tr("Choose the square on which they can all gather in the fewest moves.")
                         : model().conclusion();
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        const std::optional<Cell> guess = model().guess;
        if (step == 0) {
            return Headline{tr("Where should they meet?"),
                            guess ? tr("Your guess is %1.").arg(nameOf(*guess)) : QString()};
        }
        if (!guess || model().bestSquares().empty()) {
            return state().result();
        }
        const Cell best = model().bestSquares().front();
        const int fewest = model().finished()->at(best);
        const int moves = model().finished()->at(*guess);
        const QString name = nameOf(*guess);
        if (moves == fewest) {
            return Headline{Words::result(moves, *guess), tr("%1 is right: no square is cheaper.").arg(name),
                            Tone::Good};
        }
        const QString verdict =
            moves == noTotal ? tr("Not every knight can reach your square, %1.").arg(name)
                             : tr("Your square, %1, takes %2 more.").arg(name, formatCount(moves - fewest));
        return Headline{Words::result(fewest, best), verdict, Tone::Warning};
    }
};

class SquareQuestionPainter final : public PartOf<SquareQuestion, HeatMapPainter> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SquareQuestionPainter)

private:
    void paintInMotion(const BoardPainter& board, Moment moment) const override {
        HeatMapPainter::paintInMotion(board, moment);
        if (model().guess) {
            paintRimmedFrame(board, *model().guess, board.theme().accent);
        }
        // Once the numbers are there, a tag would hide one.
        if (moment.shownStep() == 0) {
            if (model().guess) {
                paintTag(board, *model().guess, tr("Our guess"), board.theme().accent);
            }
            model().paintCursor(board);
        }
    }
};

struct SquareQuestionInput final : SquareChooser<SquareQuestion> {
    [[nodiscard]] bool accepts(Cell /*square*/, Moment moment) const override {
        return moment.shownStep() == 0;
    }

    [[nodiscard]] Edit choose(Cell square, Moment /*moment*/) override {
        model().guess = square;
        return {.changes = Change::Text | Change::MovingLayer};
    }

    std::optional<Edit> handleKey(const Key& key, Moment moment) override {
        if (moment.shownStep() > 0) {
            return std::nullopt;
        }
        if (model().trackKey(key)) {
            return Edit();
        }
        return key.confirms() ? std::optional(choose(model().cursor(), moment)) : std::nullopt;
    }

    [[nodiscard]] Controls controls(Moment moment) override {
        return {revealButton(moment, model().finished() != nullptr && moment.shownStep() == 0)};
    }
};

using CountModel = CountQuestion<BoardModel>;

class CountQuestionNarration final : public NarrationOf<CountModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::CountQuestionNarration)

public:
    [[nodiscard]] StepNumber length() const override { return 1; }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        return step == 0 ? tr("How few moves can bring every piece to one square?") : state().explanation();
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        if (step > 0 && !state().plan().gathering()) {
            return state().result();
        }
        return model().guess.headline(step, state().plan().timeline.length());
    }
};

struct CountQuestionPainter final : ChessPainter<CountModel> {
    void paintStill(const BoardPainter& board, int step) const override {
        if (step == 0) {
            board.paintSquares();
            board.paintPieces(state().start());
        } else {
            paintOutcome(board, state().plan().timeline, state().plan().solution);
        }
    }
};

} // namespace

PuzzleView makePredictSquareView() {
    return makeView<SquareQuestion, SquareQuestionNarration, SquareQuestionPainter, SquareQuestionInput,
                    HeatLegend>();
}

PuzzleView makePredictCountView() {
    return makeView<CountModel, CountQuestionNarration, CountQuestionPainter,
                    CountQuestionInput<CountModel>>();
}

} // namespace triptych::ui::knights
