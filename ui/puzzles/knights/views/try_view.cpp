#include "core/knights/remaining_moves.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/routes.h"
#include "ui/puzzles/knights/views/play_view.h"
#include "ui/puzzles/knights/views/try_model.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/view/move_tally.h"

namespace triptych::ui::knights {
namespace {

class TryNarration final : public PlayNarration<TryModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::TryNarration)

public:
    [[nodiscard]] StepNumber openingStep() const override { return length(); }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return state().plan().solution.obstacle ? state().result() : tallyHeadline(tallyAt(step));
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override {
        return tallyReadouts(tallyAt(step), state().assisted);
    }

    [[nodiscard]] Finish finish() const override { return tallyAt(length()).finish(); }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        QString move = PlayNarration::sentence(step);
        const std::optional<int> after = model().neededAfter(step);
        if (step == 0 || !after || (*after > 0 && !state().assisted)) {
            return move;
        }
        return move + u' ' +
               (*after == 0 ? tr("Everyone has gathered.")
                            : describeCost(*model().neededAfter(step - 1), *after));
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const std::optional<int> after = model().neededAfter(step);
        const int wasted = after && state().assisted ? *after + 1 - *model().neededAfter(step - 1) : 0;
        return PlayNarration::stepLabel(step) +
               (wasted > 0 ? QStringLiteral("  (+%1)").arg(wasted) : QString());
    }

private:
    [[nodiscard]] QString opening() const override {
        return tr("Bring every piece to one square, in as few moves as you can.");
    }
    [[nodiscard]] MoveTally tallyAt(StepNumber step) const {
        return {step, model().neededAfter(step), model().neededAfter(0).value_or(0)};
    }
};

struct TryPainter final : PlayPainter<TryModel> {
    void paintInMotion(const BoardPainter& board, Moment moment) const override {
        PlayPainter::paintInMotion(board, moment);
        const TryModel::Turn& turn = model().turn;
        if (moment == Moment{turn.step} && turn.hint) {
            paintHint(board, *turn.hint, turn.depth);
        }
        if (moment == Moment{turn.step} && turn.hand) {
            paintHand(board, *turn.hand);
        }
        model().paintCursor(board);
    }

    void paintHint(const BoardPainter& board, const Hint& hint, HintDepth depth) const {
        const Gathering& plan = hint.plan;
        paintRimmedFrame(board, plan.meeting, board.colours().meeting);
        if (depth == HintDepth::Move) {
            paintArrow(board, hint.move.from, hint.move.to, board.theme().accent);
            return;
        }
        if (plan.ride && hint.otherWay) {
            const Route& lift = plan.knightRoutes[plan.ride->carrier];
            paintFrame(board, lift.front(), board.colours().kingRoute);
            if (depth == HintDepth::Why) {
                paintArrows(board, plan.kingRoute, board.colours().kingRoute);
                paintArrows(board, lift, board.colourOfRoute(plan.ride->carrier));
            }
        }
        if (depth == HintDepth::Why && hint.rival) {
            paintFrame(board, hint.rival->square, board.theme().mutedText);
            paintTag(board, hint.rival->square, formatCount(hint.rival->moves), board.theme().mutedText);
            paintTag(board, plan.meeting, formatCount(plan.moves), board.colours().meeting);
        }
    }

    void paintHand(const BoardPainter& board, const Hand& hand) const {
        const Position now = model().position();
        for (const Move& move : hand.legalMoves(now)) {
            paintTarget(board, now, move);
        }
        // The square is dimmed, and the piece in hand is painted over it, or under the pointer.
        const BoardLayout& layout = board.layout();
        const Occupants here = occupantsOf(now, hand.square());
        board.fill(hand.square(), faded(board.colourOfSquare(hand.square()), 0.72));
        paintFrame(board, hand.square(), board.theme().accent);
        const std::optional<QPointF> point = model().drag ? model().drag->point : std::nullopt;
        if (!point) {
            board.paintOccupants(layout.seatsOn(hand.square(), here), hand.load(now, hand.square()));
            board.paintCount(hand.square(), here.knights);
            return;
        }
        const Occupants load = hand.load(now, layout.nearestCell(*point));
        const QPointF shift = *point - layout.centreOf(hand.square());
        board.paintOccupants(layout.seatsOn(hand.square(), load).translated(shift), load);
    }
};

} // namespace

std::optional<int> TryModel::neededAfter(StepNumber step) const {
    return step < std::ssize(m_needed) ? std::optional(m_needed[static_cast<int>(step)]) : std::nullopt;
}

Job TryModel::refresh(StateChanges changes) {
    if (!changes.attempt) {
        return {};
    }
    turn = {};
    drag.reset();
    const int kept = changes.board ? 0 : sharedMoves(m_measured->attempt.line(), timeline()) + 1;
    m_needed.resize(std::min<std::size_t>(m_needed.size(), kept));
    m_measured = sharedState();
    return inBackground(
        [asked = m_measured, known = m_needed](const std::stop_token& stop) {
            return remainingMoves(asked->attempt.line(), known, stop);
        },
        [this](std::vector<int> needed) {
            m_needed = std::move(needed);
            return Edit{.changes = Change::Text | Change::Controls | Change::Timeline};
        });
}

PuzzleView makeTryView() {
    return withTryInput(makeView<TryModel, TryNarration, TryPainter>());
}

} // namespace triptych::ui::knights
