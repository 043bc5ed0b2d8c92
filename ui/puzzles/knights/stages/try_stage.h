#pragma once

#include "core/knights/hint.h"
#include "core/knights/remaining_moves.h"
#include "ui/puzzles/knights/stages/hand.h"
#include "ui/puzzles/knights/stages/play_stage.h"
#include "ui/view/try_parts.h"

namespace triptych::ui::knights {

/// The person's own attempt.
class TryStage final : public PlayStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::TryStage)

public:
    using PlayStage::PlayStage;

    void refresh() override;
    [[nodiscard]] StepNumber openingStep() const override { return length(); }
    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override;
    [[nodiscard]] std::vector<Readout> readouts(StepNumber step) const override;
    [[nodiscard]] Controls controls() override;
    [[nodiscard]] QString sentence(StepNumber step) const override;
    [[nodiscard]] QString stepLabel(StepNumber step) const override;

    void paintInMotion(const BoardPainter& board, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
    /// What has been picked up or hinted at. It lapses when the transport leaves its step.
    struct Turn {
        int step = 0;
        std::optional<Hand> hand{};
        std::optional<Hint> hint{};
    };

    /// A press of the mouse on the piece in hand.
    struct Drag {
        QPointF origin;
        /// Set once the pointer has moved far enough for this not to be a click.
        std::optional<QPointF> point{};
        bool wasInHand = false;
    };

    enum class Motion { Animated, Instant };

    [[nodiscard]] const Timeline& timeline() const override { return workbench().attempt(); }
    [[nodiscard]] int currentStep() const { return static_cast<int>(host().moment().shownStep()); }
    [[nodiscard]] Position position() const { return timeline().stateAt(m_turn.step); }
    [[nodiscard]] MoveTally tallyAt(StepNumber step) const;
    /// The moves that `step` wasted.
    [[nodiscard]] int costOf(StepNumber step) const;

    /// Stops any animation, so that the person acts on what they see.
    void beginTurn();
    /// A click or Enter: moves there, picks up what is there, or says why neither can be done.
    void activate(Cell square);
    void pickUpNext(Cell square);
    void moveTo(Cell square, Motion motion);
    void release(const Pointer& pointer, const Canvas& canvas);
    void showHint();
    void finish();
    void paintHand(const BoardPainter& board) const;

    /// It fills in as steps are asked about.
    mutable std::optional<RemainingMoves> m_remaining;
    Turn m_turn;
    std::optional<Drag> m_drag;
};

} // namespace triptych::ui::knights
