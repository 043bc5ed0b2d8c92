#pragma once

#include "core/knights/hint.h"
#include "ui/puzzles/knights/views/board_view.h"
#include "ui/puzzles/knights/views/hand.h"
#include "ui/puzzles/knights/views/hint_words.h"

namespace triptych::ui::knights {

/// The person's own attempt.
class TryModel final : public BoardModel {
public:
    /// What has been picked up or hinted at. It applies only while the player stands at its step.
    struct Turn {
        int step = 0;
        std::optional<Hand> hand{};
        std::optional<Hint> hint{};
        HintDepth depth = HintDepth::Where;
    };

    /// A press of the mouse on the piece in hand.
    struct Drag {
        QPointF origin;
        /// Set once the pointer has moved far enough for this not to be a click.
        std::optional<QPointF> point{};
        bool wasInHand = false;
    };

    Turn turn;
    std::optional<Drag> drag;

    [[nodiscard]] const Timeline& timeline() const { return state().attempt.line(); }
    [[nodiscard]] const Gathering* gathering() const { return nullptr; }
    [[nodiscard]] Position position() const { return timeline().stateAt(turn.step); }
    /// The fewest moves still needed. Nothing if the pieces cannot gather, or until a job has found it.
    [[nodiscard]] std::optional<int> neededAfter(StepNumber step) const;

private:
    [[nodiscard]] Job refresh(StateChanges changes) override;

    /// The state whose attempt `m_needed` describes.
    std::shared_ptr<const KnightsState> m_measured;
    std::vector<int> m_needed;
};

[[nodiscard]] PuzzleView withTryInput(PuzzleView view);

} // namespace triptych::ui::knights
