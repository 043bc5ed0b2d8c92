#include "ui/view/try_input.h"

#include "ui/puzzles/knights/views/try_model.h"
#include "ui/puzzles/knights/words.h"

#include <QLineF>

namespace triptych::ui::knights {
namespace {

struct GatheringRules {
    using Advice = std::optional<Hint>;

    static Advice advise(const KnightsState& state, int step, const std::stop_token& stop) {
        return hintFor(state.attempt.line().stateAt(step), stop);
    }
    static void follow(Timeline& line, const Advice& advice) {
        if (advice) {
            line.append(advice->plan);
        }
    }
};

class PieceInput final : public TryInput<TryModel, GatheringRules> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::PieceInput)

public:
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        std::optional<Edit> repaint = model().trackPointer(pointer, canvas);
        std::optional<TryModel::Drag>& drag = model().drag;
        if (const std::optional<Cell> pressed = model().pressedBy(pointer, canvas)) {
            beginTurn(static_cast<int>(moment.shownStep()));
            // A second press may begin a drag, so it takes effect only on release.
            const bool wasInHand = holds(*pressed);
            Edit edit = wasInHand ? Edit() : activate(*pressed);
            if (holds(*pressed)) {
                drag = TryModel::Drag{.origin = pointer.position, .wasInHand = wasInHand};
            }
            return edit;
        }
        if (drag && pointer.isDrag()) {
            if (drag->point || QLineF(drag->origin, pointer.position).length() > 4) {
                drag->point = pointer.position;
            }
            return Edit();
        }
        if (drag && pointer.isRelease()) {
            return release(model().squareAt(pointer.position, canvas), moment);
        }
        return repaint;
    }

    std::optional<Edit> handleKey(const Key& key, Moment moment) override {
        if (model().trackKey(key)) {
            return Edit();
        }
        if (key.confirms()) {
            beginTurn(static_cast<int>(moment.shownStep()));
            return activate(model().cursor());
        }
        if (key.code == Qt::Key_Escape && (hand() || model().turn.hint)) {
            model().turn = {};
            return announcing({});
        }
        return std::nullopt;
    }

    void cancelGesture() override {
        model().drag.reset();
        hand().reset();
    }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment moment) const override {
        if (model().drag) {
            return Qt::ClosedHandCursor;
        }
        const std::optional<Cell> square = model().squareAt(point, canvas);
        const Position now = model().timeline().stateAt(static_cast<int>(moment.shownStep()));
        return square && occupantsOf(now, *square).any() ? Qt::OpenHandCursor : Qt::ArrowCursor;
    }

private:
    [[nodiscard]] std::optional<Hand>& hand() const { return model().turn.hand; }
    [[nodiscard]] bool holds(Cell square) const { return hand() && hand()->square() == square; }

    [[nodiscard]] bool isFinished(int step) const override {
        return state().plan().solution.obstacle || model().neededAfter(step) == 0;
    }

    [[nodiscard]] Edit showHint(int step, const Advice& advice) override {
        const TryModel::Turn& before = model().turn;
        HintDepth depth = HintDepth::Where;
        if (before.step == step && before.hint) {
            depth = before.depth == HintDepth::Where ? HintDepth::Why : HintDepth::Move;
        }
        model().turn = {.step = step, .hint = advice, .depth = depth};
        if (!advice) {
            return announcing({});
        }
        const Position now = model().position();
        if (depth == HintDepth::Move) {
            // With the piece in hand and the cursor on its target, Enter plays the hint.
            const std::vector<Hand> choices = Hand::choicesOn(now, advice->move.from);
            hand() = advice->move.gait == Gait::Jump ? choices.back() : choices.front();
            model().setCursor(advice->move.to);
        }
        return announcing(describeHint(*advice, depth, now), Tone::Good);
    }

    void beginTurn(int step) {
        if (model().turn.step != step) {
            model().turn = {step};
        }
    }

    /// Also stops any animation, so that the person acts on what they see.
    [[nodiscard]] Edit say(const QString& text, Tone tone = Tone::Plain) const {
        return {.seekTo = model().turn.step, .announcement = Announcement{text, tone}};
    }

    /// A click or Enter: moves there, picks up what is there, or says why neither can be done.
    [[nodiscard]] Edit activate(Cell square) {
        const Position now = model().position();
        const bool occupied = occupantsOf(now, square).any();
        if (hand() && !holds(square) && (!occupied || hand()->moveTo(now, square))) {
            return moveTo(square, Landing::Animated);
        }
        return occupied ? pickUpNext(square) : say(tr("Pick up the king or a knight first."));
    }

    [[nodiscard]] Edit pickUpNext(Cell square) {
        const Position now = model().position();
        const std::vector<Hand> choices = Hand::choicesOn(now, square);
        const auto held = std::ranges::find(choices, hand());
        const auto next = held == choices.end() ? choices.begin() : held + 1;
        hand() = next == choices.end() ? std::nullopt : std::optional(*next);
        if (hand() && hand()->legalMoves(now).empty()) {
            return say(tr("This piece has nowhere to go."));
        }
        if (!hand() || choices.size() == 1) {
            return say({});
        }
        return say(
            hand()->holdsKing()
                ? tr("Make a knight's jump, and the king rides. Pick the square again to move a knight without him.")
                : tr("This knight will jump without the king."));
    }

    [[nodiscard]] Edit moveTo(Cell square, Landing landing) {
        const tl::expected<Move, Refusal> move = hand()->moveTo(model().position(), square);
        if (!move) {
            return say(Words::rule(move.error()), Tone::Bad);
        }
        hand().reset();
        return play(
            model().turn.step, [&](Timeline& line) { line.append(*move); }, Words::label(*move), landing);
    }

    [[nodiscard]] Edit release(std::optional<Cell> square, Moment moment) {
        const TryModel::Drag drag = *std::exchange(model().drag, std::nullopt);
        if (!hand() || model().turn.step != moment.shownStep()) {
            return {};
        }
        if (square == hand()->square()) {
            return drag.wasInHand && !drag.point ? pickUpNext(*square) : Edit();
        }
        Edit edit =
            square ? moveTo(*square, Landing::Instant) : say(Words::rule(Refusal::OffBoard), Tone::Bad);
        // A dropped piece is out of hand even if its move was refused.
        hand().reset();
        return edit;
    }
};

} // namespace

PuzzleView withTryInput(PuzzleView view) {
    return withParts<TryModel, PieceInput>(std::move(view));
}

} // namespace triptych::ui::knights
