#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/views/play_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/puzzles/knights/why/sum_figure.h"
#include "ui/puzzles/knights/why/why_controls.h"

// The best gathering on a square of the person's choice, with its sum spelled out.
namespace triptych::ui::knights {
namespace {

struct Meeting {
    Cell square;
    Plan plan;
    /// On the best square, under the rule chosen. Nothing if there is none, or the search was stopped.
    std::optional<int> fewest;
    SumFigure sum;
};

Meeting meetingFor(const KnightsState& state, const std::stop_token& stop) {
    const Position& start = state.start();
    const Riding riding = state.settings.riding;
    const std::optional<Gathering> best = solve(start, riding, stop).gathering;
    const Cell square = state.settings.square.value_or(best ? best->meeting : start.king);
    const Plan plan(start, {.gathering = gatherAt(start, square, riding)});
    return {square, plan, best ? std::optional(best->moves) : std::nullopt,
            SumFigure(start, square, plan.gathering(), riding)};
}

struct SquareModel final : BoardModel {
    /// The square chosen before stays on show until the job has worked out the new one.
    std::optional<Meeting> meeting;

    [[nodiscard]] const Timeline& timeline() const {
        return meeting ? meeting->plan.timeline : state().noMoves();
    }
    [[nodiscard]] const Gathering* gathering() const { return meeting ? meeting->plan.gathering() : nullptr; }
    [[nodiscard]] Cell square() const {
        return state().settings.square.value_or(meeting ? meeting->square : puzzle().king);
    }

    Job refresh(StateChanges changes) override {
        if (changes.board) {
            meeting.reset();
        }
        if (!changes.settings) {
            return {};
        }
        return inBackground(
            [asked = sharedState()](const std::stop_token& stop) { return meetingFor(*asked, stop); },
            [this](Meeting found) {
                meeting = std::move(found);
                return Edit{.changes = viewContent};
            });
    }
};

class SquareNarration final : public PlayNarration<SquareModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::SquareNarration)

public:
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        const std::optional<Meeting>& meeting = model().meeting;
        if (!meeting) {
            return std::nullopt;
        }
        if (!model().gathering()) {
            return Headline{tr("They cannot meet at %1").arg(nameOf(meeting->square)), {}, Tone::Bad};
        }
        const int moves = model().gathering()->moves;
        QString detail = ridingNote(state());
        if (detail.isEmpty() && meeting->fewest) {
            detail = moves == meeting->fewest ? tr("No square is cheaper.")
                                              : tr("That is %1 more than on the best square.")
                                                    .arg(formatCount(moves - *meeting->fewest));
        }
        return Words::progress(step, length(), {Words::result(moves, meeting->square), detail});
    }

private:
    [[nodiscard]] QString opening() const override {
        if (model().gathering()) {
            return Words::sum(*model().gathering());
        }
        return model().meeting ? Words::whyUnreachable(model().puzzle(), model().meeting->square) : QString();
    }
};

struct SquarePainter final : PlayPainter<SquareModel> {
    void paintStill(const BoardPainter& board, int step) const override {
        PlayPainter::paintStill(board, step);
        if (model().meeting && !model().gathering()) {
            paintFrame(board, model().meeting->square, board.theme().bad);
        }
    }
    void paintInMotion(const BoardPainter& board, Moment moment) const override {
        model().paintCursor(board);
        PlayPainter::paintInMotion(board, moment);
    }
};

struct SquareFigure final : FigureOf<SquareModel> {
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::right(0.36); }
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const override {
        if (model().meeting) {
            model().meeting->sum.paint(painter, canvas);
        }
    }
};

struct SquareInput final : SquareChooser<SquareModel> {
    std::optional<Edit> handleKey(const Key& key, Moment /*moment*/) override {
        if (!key.shift || !key.arrow()) {
            return std::nullopt;
        }
        return meetingOn(state(), model().stepped(model().square(), *key.arrow()));
    }

    [[nodiscard]] Controls controls(Moment /*moment*/) override {
        Controls row = ridingControls(state(), 0);
        row.insert(row.begin(), meetingControl(state(), model().square()));
        return row;
    }

    [[nodiscard]] Edit choose(Cell square, Moment /*moment*/) override { return meetingOn(state(), square); }
};

} // namespace

PuzzleView makeSquareView() {
    return makeView<SquareModel, SquareNarration, SquarePainter, SquareInput, SquareFigure>();
}

} // namespace triptych::ui::knights
