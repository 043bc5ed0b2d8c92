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
        return marking.start(state().answer,
                             [this, task = puzzle()](std::istream& answer, const std::stop_token& /*stop*/) {
                                 const Review marked = Checker(task).review(answer);
                                 return [this, marked, line = replayOf(marked, task)] {
                                     review = marked;
                                     replay = line;
                                 };
                             });
    }
};

class ReviewNarration final : public NarrationOf<ReviewModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::ReviewNarration)

public:
    [[nodiscard]] StepNumber length() const override {
        const bool reachesIllegalMove = model().review && model().review->illegal &&
                                        model().replay->length() == model().review->legalMoves;
        return model().replay->length() + (reachesIllegalMove ? 1 : 0);
    }

    /// The first fault, or the start of a faultless answer.
    [[nodiscard]] StepNumber openingStep() const override {
        if (!model().review || model().review->verdict == Verdict::Shortest) {
            return 0;
        }
        const bool detourIsTheFault =
            model().review->detour && !model().isIllegal(length()) && !model().review->error;
        return detourIsTheFault ? std::min(model().review->detour->step + 1, length()) : length();
    }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (model().isIllegal(step)) {
            return describe(*model().review);
        }
        if (step == 0) {
            return Words::assignment(model().puzzle());
        }
        QString told = Words::withCost(model().puzzle(), model().replay->stateAt(step - 1),
                                       model().replay->moveAt(step - 1));
        if (model().isFirstDetour(step) && model().review->detour->better) {
            told += u' ' +
                    tr("The shortest way goes %1 here.").arg(Words::arrow(*model().review->detour->better));
        }
        return told;
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return model().isIllegal(step)
                   ? tr("Illegal: %1").arg(Words::arrow(model().review->illegal->move))
                   : Words::labelWithCost(model().puzzle(), model().replay->stateAt(step - 1),
                                          model().replay->moveAt(step - 1));
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        if (!model().review || !model().review->detour || model().review->detour->step == 0 ||
            model().review->detour->step >= length()) {
            return {};
        }
        return {0, model().review->detour->step};
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return chapter == 0 ? tr("On the shortest way") : tr("From the first detour");
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        if (!model().review) {
            return model().marking.absence();
        }
        const QString title =
            AnswerMarking::scoreTitle(QString::number(model().review->score), Checker::fullMarks);
        if (model().review->verdict == Verdict::Shortest) {
            return Headline{title, tr("A shortest solution."), Tone::Good};
        }
        return Headline{title, located(model().review->place, describe(*model().review)), Tone::Bad};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        if (!model().review) {
            return {};
        }
        return {{tr("Legal moves"), formatCountBriefly(model().review->legalMoves)},
                {tr("Fewest possible"), formatCountBriefly(model().review->fewestMoves)}};
    }

    [[nodiscard]] TextPlace faultInAnswer() const override {
        return model().review ? model().review->place : TextPlace();
    }
};

class ReviewPainter final : public BoardPainter<ReviewModel> {
    void paintDisks(const DiskPainter& disks, Moment moment) const override {
        const MoveLine& replay = *model().replay;
        const Theme& theme = disks.canvas().theme;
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
