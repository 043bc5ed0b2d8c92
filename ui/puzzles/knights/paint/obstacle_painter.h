#pragma once

#include "core/knights/solver.h"
#include "ui/puzzles/knights/paint/board_painter.h"

namespace triptych::ui::knights {

/// The board, with the squares that each of the two knights can reach: they have none in common.
void paintObstacle(const BoardPainter& board, const Position& position, const Obstacle& obstacle);

} // namespace triptych::ui::knights
