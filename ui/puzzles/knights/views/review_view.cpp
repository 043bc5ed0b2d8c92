#include "core/knights/checker.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/description/faults.h"
#include "ui/puzzles/knights/views/play_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/views/watch_model.h"
#include "ui/view/answer_marking.h"

namespace triptych::ui::knights {
namespace {

/// The rules, other than the task's, under which a wrong answer would be right.
std::vector<Riding> rulesThatExplain(const Review& review, const Puzzle& puzzle,
                                     const std::stop_token& stop) {
    std::vector<Riding> rules;
    if (review.given > review.expected) {
        for (const Riding riding : {Riding::Forbidden, Riding::Nearby}) {
            const std::optional<Gathering> best = solve(startOf(puzzle), riding, stop).gathering;
            if (best && best->moves == review.given) {
                rules.push_back(riding);
            }
        }
    }
    return rules;
}

struct ReviewModel final : WatchModel {
    AnswerMarking marking;
    std::optional<Review> review;
    std::vector<Riding> mistakenRules;

    Job refresh(StateChanges changes) override {
        if (!changes.answer) {
            return {};
        }
        review.reset();
        return marking.start(
            state().answer, [this, board = state().board](std::istream& answer, const std::stop_token& stop) {
                const Review found = Checker(*board).review(answer);
                return [this, found, rules = rulesThatExplain(found, *board, stop)] {
                    review = found;
                    mistakenRules = rules;
                };
            });
    }
};

class ReviewNarration final : public PlayNarration<ReviewModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::ReviewNarration)

public:
    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        if (!model().review) {
            return model().marking.absence();
        }
        const Review& review = *model().review;
        const QString title = AnswerMarking::scoreTitle(QString::number(review.score), Checker::fullMarks);
        if (review.score == Checker::fullMarks) {
            return Headline{title, tr("The answer is right."), Tone::Good};
        }
        return Headline{title, review.error ? located(review.place, describe(review)) : describe(review),
                        Tone::Bad};
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        const std::optional<Review>& review = model().review;
        if (!review || !review->given) {
            return {};
        }
        return {{tr("Their answer"), formatCount(*review->given),
                 review->given == review->expected ? Tone::Good : Tone::Bad},
                {tr("Right answer"), formatCount(review->expected)}};
    }

    [[nodiscard]] TextPlace faultInAnswer() const override {
        return model().review ? model().review->place : TextPlace();
    }

private:
    [[nodiscard]] QString opening() const override {
        const std::vector<Riding>& rules = model().mistakenRules;
        if (!model().review || rules.empty()) {
            return state().explanation();
        }
        QString match = tr("That answer matches picking the king up only within two steps of his start.");
        if (rules.size() > 1) {
            match = tr(
                "That answer matches two mistakes: no ride at all, or a pickup only within two steps of the king's start.");
        } else if (rules.front() == Riding::Forbidden) {
            match = tr("That answer would be right if the king could not ride.");
        }
        return match + u' ' + tr("One equal number may be chance, so try other inputs too.");
    }
};

} // namespace

PuzzleView makeReviewView() {
    return withWatchPainter(makeView<ReviewModel, ReviewNarration>());
}

} // namespace triptych::ui::knights
