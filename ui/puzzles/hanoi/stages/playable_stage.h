#pragma once

#include "ui/puzzles/hanoi/stages/board_stage.h"
#include "ui/puzzles/hanoi/stages/hand.h"

namespace triptych::ui::hanoi {

/// A board on which a person moves disks, from whichever step of an attempt the transport shows.
/// Illegal moves are refused here, with their rule.
class PlayableStage : public BoardStage {
public:
    using BoardStage::BoardStage;

    void refresh() override;
    [[nodiscard]] StepNumber length() const override { return way().length(); }

    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override;

protected:
    [[nodiscard]] virtual const Attempt& way() const = 0;
    /// The person made this legal move after `step` moves. Returns whether it is now the way's next move,
    /// which is then animated.
    virtual bool accept(StepNumber step, Move move) = 0;

    [[nodiscard]] StepNumber currentStep() const { return host().moment().shownStep(); }
    /// Shows the move as advice, until the step changes or a disk is picked up.
    void suggest(Move move);
    void paintDisks(const DiskPainter& disks, Moment moment) const override;

private:
    struct Advice {
        StepNumber step = 0;
        Move move;
        bool refused = false;
    };
    /// Lets a move's animation carry on from where the hand left the disk.
    struct Handover {
        StepNumber step = 0;
        std::optional<QPointF> released;
    };

    bool respondTo(const Hand::Gesture& gesture);
    void paintAdvice(const DiskPainter& disks, const Position& position) const;

    Hand m_hand;
    std::optional<Advice> m_advice;
    mutable std::optional<Handover> m_handover;
};

} // namespace triptych::ui::hanoi
