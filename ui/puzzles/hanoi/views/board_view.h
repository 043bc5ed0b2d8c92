#pragma once

#include "ui/puzzles/hanoi/paint/backdrop.h"
#include "ui/puzzles/hanoi/paint/disk_painter.h"
#include "ui/puzzles/hanoi/state.h"

namespace triptych::ui::hanoi {

class BoardModel : public BasicViewModel<HanoiState> {
public:
    [[nodiscard]] const Puzzle& puzzle() const { return *state().board; }
    [[nodiscard]] const Timeline& solution() const { return *state().solution; }
    [[nodiscard]] const Plan& plan() const { return solution().plan(); }

    [[nodiscard]] Backdrop backdropIn(const Canvas& canvas) const {
        return {puzzle(), canvas, state().settings.pegShape, backdropOptions()};
    }
    [[nodiscard]] PegLayout layoutIn(const Canvas& canvas) const { return backdropIn(canvas).pegs(); }

private:
    [[nodiscard]] virtual Backdrop::Options backdropOptions() const { return {}; }
};

/// Paints the backdrop as the settled layer, and the disks as the moving one. Even 64 disks are quick to
/// paint, so playing and seeking never repaint the backdrop.
template <typename Model>
class BoardPainter : public PainterOf<Model> {
public:
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const final {
        this->model().backdropIn(canvas).paint(painter);
    }
    bool updateSettled(QPainter& /*painter*/, const Canvas& /*canvas*/, StepNumber /*from*/,
                       StepNumber /*to*/) const final {
        return true;
    }
    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const final {
        const Model& shown = this->model();
        paintDisks(DiskPainter(painter, canvas, shown.layoutIn(canvas), shown.puzzle().colours, m_stamps),
                   moment);
    }

private:
    virtual void paintDisks(const DiskPainter& disks, Moment moment) const = 0;

    mutable Stamps m_stamps;
};

/// One moment of a `Timeline` or a `MoveLine`: the disk in flight, or else the last move, marked.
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
