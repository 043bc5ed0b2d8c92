#pragma once

#include "core/hanoi/hint.h"
#include "ui/puzzles/hanoi/views/board_view.h"
#include "ui/puzzles/hanoi/views/hand.h"

/// What Try and Predict share: a board on which a person moves disks, from whichever step is shown.
namespace triptych::ui::hanoi {

class PlayModel : public BoardModel {
public:
    /// An illegal move, drawn while its step is shown.
    struct Refusal {
        StepNumber step = 0;
        Move move;
    };
    /// Each press of Hint at one step tells more.
    struct Hint {
        enum class Depth { Where, Why, Move };

        StepNumber step = 0;
        Depth depth = Depth::Where;
        /// See `pendingMoves`.
        std::vector<Reason> pending;
    };
    /// Lets a move's animation carry on from where the hand left the disk.
    struct Handover {
        StepNumber step = 0;
        std::optional<QPointF> released;
    };

    Hand hand;
    std::optional<Refusal> refused;
    std::optional<Hint> hint;
    /// The painter drops it once the move has landed, so that a replay shows the whole flight.
    mutable std::optional<Handover> handover;

    [[nodiscard]] virtual const MoveLine& way() const { return state().attempt.line(); }
    /// Marks an illegal move, and returns the announcement of its rule. Nothing for a legal move.
    [[nodiscard]] std::optional<Announcement> refuse(StepNumber step, Move move);

protected:
    Job refresh(StateChanges changes) override;
};

class PlayPainter final : public BoardPainter<PlayModel> {
public:
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override {
        return model().hand.keyboardFocus(model().layoutIn(canvas));
    }

private:
    void paintDisks(const DiskPainter& disks, Moment moment) const override;
};

/// Adds the hand's gestures to `Base`, an input handler over a `PlayModel`.
template <typename Base>
class PlayInput : public Base {
public:
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        return respondTo(board().hand.handle(pointer, board().layoutIn(canvas), positionAt(moment)), moment);
    }
    std::optional<Edit> handleKey(const Key& key, Moment moment) override {
        return respondTo(board().hand.handle(key, positionAt(moment)), moment);
    }
    void cancelGesture() override { board().hand.letGo(); }
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment moment) const override {
        return board().hand.cursorAt(point, board().layoutIn(canvas), positionAt(moment));
    }

private:
    /// The person made this legal move after `step` moves.
    [[nodiscard]] virtual Edit accept(StepNumber step, Move move) = 0;

    [[nodiscard]] PlayModel& board() const { return this->model(); }
    [[nodiscard]] Position positionAt(Moment moment) const {
        return board().way().stateAt(moment.shownStep());
    }

    [[nodiscard]] std::optional<Edit> respondTo(const Hand::Gesture& gesture, Moment moment) {
        if (!gesture.used) {
            return std::nullopt;
        }
        // A move that is still in flight lands at once, so that a quick player need not wait.
        const StepNumber step = moment.shownStep();
        board().refused.reset();
        if (!gesture.move) {
            return Edit{.seekTo = step, .announcement = Announcement{}};
        }
        if (const auto refusal = board().refuse(step, *gesture.move)) {
            return Edit{.seekTo = step, .announcement = refusal};
        }
        board().handover = {step, gesture.released};
        return accept(step, *gesture.move);
    }
};

} // namespace triptych::ui::hanoi
