#include "ui/puzzles/knights/views/heat_map_view.h"

#include "ui/paint/motion.h"
#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/words.h"

#include <QPainter>

namespace triptych::ui::knights {

Job HeatMapModel::findHeatMap(Riding riding) {
    m_finished.reset();
    m_bestSquares.clear();
    m_stopped = false;
    const auto find = [asked = sharedState(), riding](const std::stop_token& stop) {
        return heatMapOf(asked->start(), riding, stop);
    };
    return inBackground(find, [this](std::optional<HeatMap> map) {
        m_stopped = !map;
        m_bestSquares = map ? map->bestSquares() : std::vector<Cell>();
        m_finished = std::move(map);
        return Edit{.changes = viewContent};
    });
}

QString HeatMapModel::absence() const {
    return m_stopped ? tr("The heat map was stopped. Open this view again to make it.")
                     : tr("Working out the cost of every square…");
}

QString HeatMapModel::conclusion() const {
    if (m_bestSquares.empty()) {
        return tr("No square is within reach of every knight, so they cannot gather.");
    }
    const QString form = m_bestSquares.size() == 1 ? tr("The cheapest square is %1, at %2.")
                                                   : tr("The cheapest squares are %1, at %2 each.");
    return form.arg(Words::squares(m_bestSquares), Words::moves(m_finished->at(m_bestSquares.front())));
}

void HeatMapPainter::paintMap(const BoardPainter& board, int /*step*/) const {
    paintFinishedHeatMap(board, *model().finished(), model().puzzle());
}

void HeatMapPainter::paintStill(const BoardPainter& board, int step) const {
    board.paintSquares();
    if (step == 0) {
        board.paintPieces(model().start());
    } else {
        paintMap(board, step);
    }
}

void HeatMapPainter::paintInMotion(const BoardPainter& board, Moment moment) const {
    // Fading paints a whole map in every frame, which is too slow on a large board.
    constexpr int largestFadingArea = 400;
    if (moment.fraction > 0 && model().puzzle().size.area() <= largestFadingArea) {
        board.painter().setOpacity(eased(phase(moment.fraction, 0, 0.6)));
        paintMap(board, static_cast<int>(moment.step) + 1);
        board.painter().setOpacity(1);
    }
}

QString HeatMapPainter::toolTipFor(Cell square, int step) const {
    if (step == 0) {
        return model().toolTipFor(square);
    }
    const int moves = model().mapAt(step).at(square);
    return nameOf(square) + ": " + (moves == noTotal ? tr("out of reach") : Words::moves(moves));
}

void HeatLegend::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const {
    if (step > 0) {
        paintLegend(painter, canvas, rangeOf(model().mapAt(static_cast<int>(step))));
    }
}

} // namespace triptych::ui::knights
