#include "core/links/checker.h"
#include "ui/common/wording/errors.h"
#include "ui/puzzles/links/description/faults.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/timeline_view.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/words.h"
#include "ui/view/answer_marking.h"

namespace triptych::ui::links {

namespace {

/// Draws a student's answer up to its first fault. One more step then shows all of it, with the fault marked.
class ReviewModel final : public TimelineModel {
public:
    AnswerMarking marking;
    std::optional<Review> review;
    Timeline line{Puzzle{}};

    [[nodiscard]] const Timeline& timeline() const override { return line; }
    [[nodiscard]] int stepCount() const override { return review ? line.length() + 1 : 0; }
    [[nodiscard]] bool isLegal() const { return !review->error && !review->scorecard.fault; }

private:
    Job reload(StateChanges changes) override {
        if (!changes.answer) {
            return {};
        }
        review.reset();
        line = Timeline(puzzle());
        if (!state().isPlayable()) {
            return {};
        }
        return marking.start(
            state().answer, [this, board = puzzle()](std::istream& answer, const std::stop_token& /*stop*/) {
                return [this, marked = Checker(board).review(answer)] {
                    review = marked;
                    line = marked.error ? Timeline(puzzle()) : Timeline(puzzle(), marked.scorecard);
                    picturesChanged();
                };
            });
    }

    [[nodiscard]] Picture makePicture(int step) const override {
        if (step <= line.length()) {
            return TimelineModel::makePicture(step);
        }
        Picture picture(draft());
        if (!review->error) {
            const Scorecard& scorecard = review->scorecard;
            for (int pair = 0; pair < std::ssize(scorecard.paths); ++pair) {
                for (const Path& path :
                     {scorecard.paths[pair], scorecard.pieces[pair][0], scorecard.pieces[pair][1]}) {
                    picture.addPath(pair, path);
                }
            }
            picture.addLinks(review->answer);
        }
        return picture;
    }
};

class ReviewNarration final : public PartOf<ReviewModel, TimelineNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::ReviewNarration)

public:
    [[nodiscard]] StepNumber openingStep() const override { return length(); }

    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        if (!model().review) {
            return model().marking.absence();
        }
        const QString title = AnswerMarking::scoreTitle(Words::score(model().review->score), fullScore);
        if (step < length()) {
            return Headline{Words::progress(model().line.stateAt(step)), title + u'.'};
        }
        if (model().review->score == fullScore) {
            return Headline{title, tr("Every pair is joined and every cell is covered."), Tone::Good};
        }
        return Headline{title, verdict(), model().isLegal() ? Tone::Warning : Tone::Bad};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        std::vector<Readout> standing = TimelineNarration::readouts(step);
        // The score so far would contradict the zero that a fault earns.
        if (model().review && !model().isLegal()) {
            standing.pop_back();
        }
        return standing;
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        if (step <= model().line.length()) {
            return TimelineNarration::stepLabel(step);
        }
        return model().isLegal() ? tr("The score") : tr("The first fault");
    }

    [[nodiscard]] TextPlace faultInAnswer() const override {
        return model().review ? model().review->place : TextPlace();
    }

private:
    [[nodiscard]] QString verdict() const {
        const QString fault = describe(*model().review, model().puzzle());
        return model().review->error ? located(model().review->place, fault) : fault;
    }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr("The student's answer is drawn a path at a time, as far as it keeps the rules.");
        }
        if (step <= model().line.length()) {
            return model().describeMove(step);
        }
        return model().isLegal() ? Words::result(model().line.finalState()) : verdict();
    }
};

class ReviewPainter final : public PartOf<ReviewModel, TimelinePainter> {
    void paintMarks(const BoardPainter& board, int step, double fraction) const override {
        if (step <= model().line.length()) {
            TimelinePainter::paintMarks(board, step, fraction);
            return;
        }
        if (model().isLegal()) {
            markHoles(board, model().pictureAt(step).emptyCells(), board.theme().warning);
        }
        if (const auto cell = model().review->cell) {
            // Red would be lost on a red path.
            markCell(board, *cell, board.theme().text);
            if (const auto& fault = model().review->scorecard.fault) {
                markBadge(board, *cell,
                          QString::number(model().review->answer[model().puzzle().size.indexOf(*cell)]),
                          board.theme().bad);
                if (fault->side && model().puzzle().size.contains(neighbour(*cell, *fault->side))) {
                    markArrow(board, *cell, neighbour(*cell, *fault->side), board.theme().text);
                }
            }
        }
    }
};

} // namespace

PuzzleView makeReviewView() {
    return makeView<ReviewModel, ReviewNarration, ReviewPainter, BoardInput>();
}

} // namespace triptych::ui::links
