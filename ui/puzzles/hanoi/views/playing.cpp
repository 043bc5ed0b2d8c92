#include "ui/puzzles/hanoi/views/playing.h"

#include "ui/puzzles/hanoi/description/faults.h"

namespace triptych::ui::hanoi {
namespace {

void paintHint(const DiskPainter& disks, const Position& position, const PlayModel::Hint& hint) {
    const QColor& good = disks.theme().good;
    disks.drawPosition(position);
    if (hint.depth == PlayModel::Hint::Depth::Move) {
        disks.markPlannedMove(position, hint.pending.back().move, good);
        return;
    }
    const Reason& largest = hint.pending.front();
    disks.markDisk(disks.layout().diskIn(position, largest.disk), good);
    if (hint.depth == PlayModel::Hint::Depth::Why) {
        Position cleared = position;
        std::fill_n(cleared.begin(), largest.disk, thirdPeg(largest.move.from, largest.move.to));
        disks.markMove(largest.move, good, Qt::DashLine);
        disks.markTower(cleared, largest.disk, good, Qt::DashLine);
    }
}

} // namespace

std::optional<Announcement> PlayModel::refuse(StepNumber step, Move move) {
    const Stacks stacks(way().stateAt(step));
    const auto broken = stacks.brokenRule(puzzle().colours, move);
    if (!broken) {
        return std::nullopt;
    }
    refused = {step, move};
    return Announcement{describe(*broken, move, puzzle().colours[stacks.top(move.from).value_or(0)]),
                        Tone::Bad};
}

Job PlayModel::refresh(StateChanges changes) {
    hand.letGo();
    refused.reset();
    hint.reset();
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
    } else if (atRest && model().refused && model().refused->step == moment.step) {
        disks.drawRefusal(position, model().refused->move);
    } else if (atRest && model().hint && model().hint->step == moment.step) {
        paintHint(disks, position, *model().hint);
    } else {
        std::optional<QPointF> released;
        if (model().handover && !atRest) {
            const Peg from = model().way().moveAt(moment.step).from;
            released = model().handover->released.value_or(
                disks.layout().diskOver(from, *Stacks(position).top(from)).center());
        }
        paintMoment(disks, model().way(), moment, disks.theme().accent, released);
    }
    model().hand.paintCursor(disks);
}

} // namespace triptych::ui::hanoi
