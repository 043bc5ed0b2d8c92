#pragma once

#include "ui/puzzles/hanoi/paint/disk_painter.h"
#include "ui/puzzles/hanoi/paint/furniture.h"
#include "ui/puzzles/hanoi/workbench.h"

namespace triptych::ui::hanoi {

/// What every view shares: the furniture as its settled layer, and the disks as its moving one.
/// Even 64 disks are quick to paint, so playing and seeking never repaint the furniture.
class BoardStage : public Stage {
public:
    explicit BoardStage(HanoiWorkbench& workbench) : m_workbench(workbench) {}

    void refresh() override {}
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const final;
    bool updateSettled(QPainter& /*painter*/, const Canvas& /*canvas*/, StepNumber /*from*/,
                       StepNumber /*to*/) const final {
        return true;
    }
    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const final;
    /// The figure gets the keys too, so that nobody has to Tab to it first.
    bool handleKey(const Key& key) override;

    [[nodiscard]] PegLayout layoutIn(const Canvas& canvas) const;

protected:
    [[nodiscard]] HanoiWorkbench& workbench() const { return m_workbench; }
    [[nodiscard]] Host& host() const { return m_workbench.host(); }
    [[nodiscard]] const Puzzle& puzzle() const { return m_workbench.puzzle(); }
    [[nodiscard]] const Timeline& solution() const { return m_workbench.solution(); }

    [[nodiscard]] virtual Furniture::Options furnitureOptions() const { return {m_workbench.pegShape()}; }
    virtual void paintDisks(const DiskPainter& disks, Moment moment) const = 0;

private:
    HanoiWorkbench& m_workbench;
    mutable Stamps m_stamps;
};

/// One moment of a `Timeline` or an `Attempt`: the disk in flight, or else the last move, marked.
template <typename Moves>
void paintMoment(const DiskPainter& disks, const Moves& moves, Moment moment, const QColor& mark,
                 std::optional<QPointF> released = {}) {
    const Position position = moves.stateAt(moment.step);
    if (moment.fraction > 0) {
        const Move move = moves.moveAt(moment.step);
        disks.markMove(move, faded(mark, 0.45));
        disks.drawFlight(position, move, moment.fraction, released);
        return;
    }
    disks.drawPosition(position);
    if (moment.step > 0) {
        const Move last = moves.moveAt(moment.step - 1);
        disks.markMove(last, mark);
        disks.markDisk(disks.layout().diskIn(position, *Stacks(position).top(last.to)), mark);
    }
}

} // namespace triptych::ui::hanoi
