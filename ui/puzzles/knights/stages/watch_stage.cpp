#include "ui/puzzles/knights/stages/watch_stage.h"

#include "ui/puzzles/knights/paint/obstacle_painter.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::knights {

std::vector<Readout> WatchStage::readouts(StepNumber step) const {
    if (!gathering()) {
        return {};
    }
    const Occupants arrived = occupantsOf(timeline().stateAt(static_cast<int>(step)), gathering()->meeting);
    const QString pieces = formatCount(arrived.knights + (arrived.king ? 1 : 0)) + u'/' +
                           formatCount(std::ssize(puzzle().knights) + 1);
    return {{tr("Moves so far"), formatCount(step)}, {tr("Pieces gathered"), pieces}};
}

void WatchStage::paintStill(const BoardPainter& board, StepNumber step) const {
    if (const std::optional<Obstacle>& obstacle = workbench().plan().solution.obstacle) {
        paintObstacle(board, start(), *obstacle);
    } else {
        PlayStage::paintStill(board, step);
    }
}

} // namespace triptych::ui::knights
