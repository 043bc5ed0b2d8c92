#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/paint/rounds_painter.h"
#include "ui/puzzles/knights/views/play_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/views/watch_model.h"

#include <QPainter>

namespace triptych::ui::knights {
namespace {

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

} // namespace

PuzzleView withWatchPainter(PuzzleView view) {
    return withParts<WatchModel, WatchPainter>(std::move(view));
}

PuzzleView makeWatchView() {
    return makeView<WatchModel, WatchNarration, WatchPainter, WatchInput>();
}

} // namespace triptych::ui::knights
