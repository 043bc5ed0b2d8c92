#include "ui/puzzles/hanoi/stages/playable_stage.h"

#include "ui/common/wording/faults.h"

namespace triptych::ui::hanoi {

void PlayableStage::refresh() {
    m_hand.letGo();
    m_advice.reset();
    m_handover.reset();
}

bool PlayableStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    return respondTo(m_hand.handle(pointer, layoutIn(canvas), way().stateAt(currentStep())));
}

bool PlayableStage::handleKey(const Key& key) {
    return respondTo(m_hand.handle(key, way().stateAt(currentStep())));
}

Qt::CursorShape PlayableStage::cursorAt(QPointF point, const Canvas& canvas) const {
    return m_hand.cursorAt(point, layoutIn(canvas), way().stateAt(currentStep()));
}

std::optional<QRectF> PlayableStage::keyboardFocus(const Canvas& canvas) const {
    return m_hand.keyboardFocus(layoutIn(canvas));
}

void PlayableStage::suggest(Move move) {
    const StepNumber step = currentStep();
    host().seek(step);
    m_hand.letGo();
    m_advice = {step, move, false};
    host().repaint();
}

bool PlayableStage::respondTo(const Hand::Gesture& gesture) {
    if (!gesture.used) {
        return false;
    }
    // Quick hands need not wait for the last move to land.
    const StepNumber step = currentStep();
    const Position position = way().stateAt(step);
    if (host().moment().fraction > 0) {
        host().seek(step);
    }
    m_advice.reset();
    host().announce({}, Tone::Plain);
    if (const auto move = gesture.move) {
        const Stacks stacks(position);
        if (const auto broken = stacks.brokenRule(puzzle().colours, *move)) {
            m_advice = {step, *move, true};
            host().announce(describe(*broken, *move, puzzle().colours[stacks.top(move->from).value_or(0)]),
                            Tone::Bad);
        } else if (accept(step, *move)) {
            host().seek(step);
            m_handover = {step, gesture.released};
            host().playTo(step + 1);
        }
    }
    host().repaint();
    return true;
}

void PlayableStage::paintDisks(const DiskPainter& disks, Moment moment) const {
    const Position position = way().stateAt(moment.step);
    const bool atRest = moment.fraction == 0;
    if (m_handover && m_handover->step != moment.step) {
        m_handover.reset();
    }
    if (atRest && disks.canvas().interactive && m_hand.holdsDiskIn(position)) {
        m_hand.paintHolding(disks, puzzle().colours);
    } else if (atRest && m_advice && m_advice->step == moment.step) {
        paintAdvice(disks, position);
    } else {
        std::optional<QPointF> released;
        if (m_handover && !atRest) {
            const Peg from = way().moveAt(moment.step).from;
            released = m_handover->released.value_or(
                disks.layout().diskOver(from, *Stacks(position).top(from)).center());
        }
        paintMoment(disks, way(), moment, disks.canvas().theme.accent, released);
    }
    m_hand.paintCursor(disks);
}

void PlayableStage::paintAdvice(const DiskPainter& disks, const Position& position) const {
    const Move move = m_advice->move;
    if (m_advice->refused) {
        disks.drawRefusal(position, move);
        return;
    }
    const QColor& good = disks.canvas().theme.good;
    const Stacks stacks(position);
    const int disk = *stacks.top(move.from);
    disks.drawPosition(position);
    disks.markDisk(disks.layout().diskIn(position, disk), good);
    disks.markMove(move, good);
    disks.markLanding(disks.layout().diskOn(move.to, stacks.height(move.to), disk), good);
}

} // namespace triptych::ui::hanoi
