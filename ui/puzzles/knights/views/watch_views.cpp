#include "core/knights/checker.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/description/faults.h"
#include "ui/puzzles/knights/paint/rounds_painter.h"
#include "ui/puzzles/knights/views/play_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/view/answer_marking.h"

// Watch plays the solution. So does Review, since a student's answer is only a number.
namespace triptych::ui::knights {
namespace {

struct WatchModel : BoardModel {
    /// Set when the pieces move together. A step is then a round.
    std::optional<Rounds> rounds;

    Job refresh(StateChanges changes) override {
        if (changes.solution || changes.settings) {
            rounds =
                state().settings.together && gathering() ? std::optional(Rounds(timeline())) : std::nullopt;
        }
        return {};
    }
    [[nodiscard]] const Timeline& timeline() const { return state().plan().timeline; }
    [[nodiscard]] const Gathering* gathering() const { return state().plan().gathering(); }
};

struct WatchPainter final : PlayPainter<WatchModel> {
    bool updateSettled(QPainter& painter, const Canvas& canvas, StepNumber from,
                       StepNumber to) const override {
        const std::optional<QRectF> changed =
            to == from + 1 && !model().rounds
                ? areaChangedAfter({model().puzzle(), canvas}, model().timeline(), static_cast<int>(from))
                : std::nullopt;
        if (changed) {
            painter.setClipRect(changed->toAlignedRect());
            painter.fillRect(canvas.visible, canvas.theme.background);
            paintSettled(painter, canvas, to);
        }
        return changed.has_value();
    }
    void paintStill(const BoardPainter& board, int step) const override {
        if (const Plan& plan = state().plan(); plan.solution.obstacle) {
            paintOutcome(board, plan.timeline, plan.solution);
        } else if (model().rounds) {
            paintRoundsSettled(board, *model().rounds, *model().gathering(), step);
        } else {
            PlayPainter::paintStill(board, step);
        }
    }
    void paintInMotion(const BoardPainter& board, Moment moment) const override {
        if (model().rounds) {
            paintRoundsMoving(board, *model().rounds, moment);
        } else {
            PlayPainter::paintInMotion(board, moment);
        }
    }
};

class WatchNarration final : public PlayNarration<WatchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::WatchNarration)

public:
    [[nodiscard]] StepNumber length() const override {
        return rounds() ? rounds()->length() : timeline().length();
    }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (!rounds() || step == 0) {
            return PlayNarration::sentence(step);
        }
        return tr("Every piece that is still on its way moves once, which makes %1.").arg(stepLabel(step));
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return rounds() ? Words::moves(static_cast<int>(movesAfter(step) - movesAfter(step - 1)))
                        : PlayNarration::stepLabel(step);
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return rounds() ? std::vector<StepNumber>() : PlayNarration::chapterStarts();
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return Words::progress(movesAfter(step), timeline().length(), state().result());
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        if (!model().gathering()) {
            return {};
        }
        const auto done = static_cast<int>(step);
        const Occupants arrived = occupantsOf(rounds() ? rounds()->stateAt(done) : timeline().stateAt(done),
                                              model().gathering()->meeting);
        const QString pieces = formatCount(arrived.knights + (arrived.king ? 1 : 0)) + u'/' +
                               formatCount(std::ssize(model().puzzle().knights) + 1);
        return {{tr("Moves so far"), formatCount(movesAfter(step))}, {tr("Pieces gathered"), pieces}};
    }

private:
    [[nodiscard]] const std::optional<Rounds>& rounds() const { return model().rounds; }
    [[nodiscard]] StepNumber movesAfter(StepNumber step) const {
        return rounds() ? rounds()->movesBefore(static_cast<int>(step)) : step;
    }

    [[nodiscard]] QString opening() const override {
        if (!model().gathering()) {
            return state().result().detail;
        }
        const QString meeting = nameOf(model().gathering()->meeting);
        if (length() == 0) {
            return tr("Every piece is on %1 already, so no move is needed.").arg(meeting);
        }
        const auto count = static_cast<int>(model().puzzle().knights.size());
        return tr("The king and %1 knight(s) will gather on %2.", nullptr, count)
            .arg(formatCount(count), meeting);
    }
};

class WatchInput final : public InputOf<WatchModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::WatchInput)

public:
    [[nodiscard]] Controls controls(Moment /*moment*/) override {
        const auto set = [this](bool on) {
            return Edit{.state = state().withSetting(&Settings::together, on), .seekTo = 0};
        };
        return {{"together", tr("Move all together"), tr("Every piece makes its next move at the same time"),
                 Toggle{state().settings.together, set}, model().timeline().legs().size() > 1, Qt::Key_T}};
    }
};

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

PuzzleView makeWatchView() {
    return makeView<WatchModel, WatchNarration, WatchPainter, WatchInput>();
}

PuzzleView makeReviewView() {
    return makeView<ReviewModel, ReviewNarration, WatchPainter>();
}

} // namespace triptych::ui::knights
