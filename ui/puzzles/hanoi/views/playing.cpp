#include "ui/puzzles/hanoi/views/playing.h"

#include "ui/puzzles/hanoi/description/faults.h"

namespace triptych::ui::hanoi {

std::optional<Announcement> PlayModel::refuse(StepNumber step, Move move) {
    const Stacks stacks(way().stateAt(step));
    const auto broken = stacks.brokenRule(puzzle().colours, move);
    if (!broken) {
        return std::nullopt;
    }
    marked = {step, move, true};
    return Announcement{describe(*broken, move, puzzle().colours[stacks.top(move.from).value_or(0)]),
                        Tone::Bad};
}

Job PlayModel::refresh(StateChanges changes) {
    hand.letGo();
    marked.reset();
    if (changes.board) {
        handover.reset();
    }
    return {};
}

void PlayPainter::paintDisks(const DiskPainter& disks, Moment moment) const {
    const Position position = model().way().stateAt(moment.step);
    const bool atRest = moment.fraction == 0;
    if (model().handover && model().handover->step != moment.step) {
        model().handover.reset();
    }
    if (atRest && disks.canvas().interactive && model().hand.holdsDiskIn(position)) {
        model().hand.paintHolding(disks, model().puzzle().colours);
    } else if (atRest && model().marked && model().marked->step == moment.step) {
        if (model().marked->refused) {
            disks.drawRefusal(position, model().marked->move);
        } else {
            disks.drawPosition(position);
            disks.markPlannedMove(position, model().marked->move, disks.canvas().theme.good);
        }
    } else {
        std::optional<QPointF> released;
        if (model().handover && !atRest) {
            const Peg from = model().way().moveAt(moment.step).from;
            released = model().handover->released.value_or(
                disks.layout().diskOver(from, *Stacks(position).top(from)).center());
        }
        paintMoment(disks, model().way(), moment, disks.canvas().theme.accent, released);
    }
    model().hand.paintCursor(disks);
}

} // namespace triptych::ui::hanoi
