#include "core/hanoi/checker.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/description/faults.h"
#include "ui/puzzles/hanoi/views/board_view.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/answer_marking.h"

namespace triptych::ui::hanoi {
namespace {

/// A review keeps only the first moves of a very long answer. Until its first detour, the rest can only have
/// followed a shortest way.
MoveLine replayOf(const Review& review, const Puzzle& puzzle) {
    MoveLine replay(puzzle);
    for (const Move move : review.moves) {
        replay.play(move);
    }
    if (!review.detour) {
        replay.follow(review.legalMoves - replay.length());
    } else if (review.detour->step >= replay.length()) {
        replay.follow(review.detour->step - replay.length());
        replay.play(review.detour->made);
    }
    return replay;
}

struct ReviewModel final : BoardModel {
    AnswerMarking marking;
    /// Nothing while the answer is being read.
    std::optional<Review> review;
    std::optional<MoveLine> replay;

    [[nodiscard]] bool isIllegal(StepNumber step) const { return step > replay->length(); }
    [[nodiscard]] bool isFirstDetour(StepNumber step) const {
        return review && review->detour && review->detour->step + 1 == step;
    }

    Job refresh(StateChanges changes) override {
        if (!changes.board && !changes.answer) {
            return {};
        }
        review.reset();
        replay.emplace(puzzle());
        const auto mark = [this, task = puzzle()](std::istream& answer, const std::stop_token& /*stop*/) {
            const Review marked = Checker(task).review(answer);
            return [this, marked, line = replayOf(marked, task)] {
                review = marked;
                replay = line;
            };
        };
        return marking.start(state().answer, mark);
    }
};

class ReviewNarration final : public NarrationOf<ReviewModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::ReviewNarration)

public:
    [[nodiscard]] StepNumber length() const override {
        const bool reachesIllegalMove =
            review() && review()->illegal && model().replay->length() == review()->legalMoves;
        return model().replay->length() + (reachesIllegalMove ? 1 : 0);
    }

    /// The first fault, or the start of a faultless answer.
    [[nodiscard]] StepNumber openingStep() const override {
        if (!review() || review()->verdict == Verdict::Shortest) {
            return 0;
        }
        const bool detourIsTheFault = review()->detour && !model().isIllegal(length()) && !review()->error;
        return detourIsTheFault ? std::min(review()->detour->step + 1, length()) : length();
    }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (model().isIllegal(step)) {
            return describe(*review());
        }
        if (step == 0) {
            return Words::assignment(model().puzzle());
        }
        QString told = Words::withCost(*model().replay, step);
        if (model().isFirstDetour(step) && review()->detour->better) {
            told += u' ' + tr("The shortest way goes %1 here.").arg(Words::arrow(*review()->detour->better));
        }
        return told;
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return model().isIllegal(step) ? tr("Illegal: %1").arg(Words::arrow(review()->illegal->move))
                                       : Words::labelWithCost(*model().replay, step);
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        const StepNumber detour = review() && review()->detour ? review()->detour->step : 0;
        return detour > 0 && detour < length() ? std::vector<StepNumber>{0, detour}
                                               : std::vector<StepNumber>();
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return chapter == 0 ? tr("On the shortest way") : tr("From the first detour");
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        if (!review()) {
            return model().marking.absence();
        }
        const QString title = AnswerMarking::scoreTitle(QString::number(review()->score), Checker::fullMarks);
        if (review()->verdict == Verdict::Shortest) {
            return Headline{title, tr("A shortest solution."), Tone::Good};
        }
        return Headline{title, located(review()->place, describe(*review())), Tone::Bad};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        if (!review()) {
            return {};
        }
        return {{tr("Legal moves"), formatCountBriefly(review()->legalMoves)},
                {tr("Fewest possible"), formatCountBriefly(review()->fewestMoves)}};
    }

    [[nodiscard]] TextPlace faultInAnswer() const override {
        return review() ? review()->place : TextPlace();
    }

private:
    [[nodiscard]] const std::optional<Review>& review() const { return model().review; }
};

class ReviewPainter final : public BoardPainter<ReviewModel> {
    void paintDisks(const DiskPainter& disks, Moment moment) const override {
        const MoveLine& replay = *model().replay;
        const Theme& theme = disks.theme();
        if (model().isIllegal(moment.shownStep())) {
            disks.drawRefusal(replay.stateAt(replay.length()), model().review->illegal->move);
        } else if (model().isFirstDetour(moment.shownStep())) {
            // Both moves start from the position before the detour, so the disk waits there.
            const Detour& detour = *model().review->detour;
            const Position before = replay.stateAt(detour.step);
            disks.drawPosition(before);
            disks.markPlannedMove(before, detour.made, theme.bad);
            if (detour.better) {
                disks.markPlannedMove(before, *detour.better, theme.good, Qt::DashLine);
            }
        } else if (model().isFirstDetour(moment.step)) {
            // The waiting disk flies in the first half of the next step.
            const double both = moment.fraction * 2;
            const bool waiting = both < 1;
            paintMoment(disks, replay,
                        waiting ? Moment{moment.step - 1, both} : Moment{moment.step, both - 1},
                        waiting ? theme.bad : theme.accent);
        } else {
            paintMoment(disks, replay, moment, theme.accent);
        }
    }
};

} // namespace

PuzzleView makeReviewView() {
    return makeView<ReviewModel, ReviewNarration, ReviewPainter>();
}

} // namespace triptych::ui::hanoi
