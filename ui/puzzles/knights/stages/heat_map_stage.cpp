#include "ui/puzzles/knights/stages/heat_map_stage.h"

#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/words.h"
#include "ui/paint/motion.h"

#include <QPainter>

namespace triptych::ui::knights {
namespace {

/// Knights times squares; this much takes a few milliseconds.
constexpr qint64 mostInstantWork = 1'200'000;
/// Fading paints a whole map in every frame.
constexpr int largestFadingArea = 400;

} // namespace

void HeatMapStage::findHeatMap(Riding riding, const std::function<void()>& found) {
    m_trace.reset();
    m_stopped = false;
    if (std::ssize(puzzle().knights) * qint64{puzzle().size.area()} <= mostInstantWork) {
        take(heatMapOf(start(), riding), found);
        return;
    }
    host().runForStage(
        [this, position = start(), riding, found](const std::stop_token& stop, const Deliver& deliver) {
            deliver([this, found, map = heatMapOf(position, riding, stop)] { take(map, found); });
        });
}

void HeatMapStage::take(const std::optional<HeatMap>& map, const std::function<void()>& found) {
    m_stopped = !map;
    if (map) {
        m_trace.emplace(start(), *map);
        m_bestSquares = map->bestSquares();
    }
    if (found) {
        found();
    }
}

QString HeatMapStage::absence() const {
    return m_stopped ? tr("The heat map was stopped. Open this view again to make it.")
                     : tr("Working out the cost of every square…");
}

QString HeatMapStage::conclusion() const {
    if (m_bestSquares.empty()) {
        return tr("No square is within reach of every knight, so they cannot gather.");
    }
    const QString cost = Words::moves(m_trace->finished().at(m_bestSquares.front()));
    const QString form = m_bestSquares.size() == 1 ? tr("The cheapest square is %1, at %2.")
                                                   : tr("The cheapest squares are %1, at %2 each.");
    return form.arg(Words::squares(m_bestSquares), cost);
}

void HeatMapStage::paintStill(const BoardPainter& board, StepNumber step) const {
    board.paintSquares();
    if (step == 0) {
        board.paintPieces(start());
    } else {
        paintMap(board, step);
    }
}

void HeatMapStage::paintInMotion(const BoardPainter& board, Moment moment) const {
    if (moment.fraction > 0 && puzzle().size.area() <= largestFadingArea) {
        board.painter().setOpacity(eased(phase(moment.fraction, 0, 0.6)));
        paintMap(board, moment.step + 1);
        board.painter().setOpacity(1);
    }
}

QString HeatMapStage::toolTipAt(QPointF point, const Canvas& canvas) const {
    const std::optional<Cell> square = squareAt(point, canvas);
    const StepNumber step = host().moment().step;
    if (!square || step == 0) {
        return BoardStage::toolTipAt(point, canvas);
    }
    const int moves = mapAt(step).at(*square);
    return nameOf(*square) + ": " + (moves == noTotal ? tr("out of reach") : Words::moves(moves));
}

void HeatMapStage::Legend::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const {
    if (step > 0) {
        paintLegend(painter, canvas, rangeOf(m_stage.mapAt(step)));
    }
}

} // namespace triptych::ui::knights
