#pragma once

#include "core/knights/rounds.h"
#include "ui/puzzles/knights/paint/board_painter.h"

/// All the pieces moving at once. They are painted in the moving layer, since nearly all move in every round.
namespace triptych::ui::knights {

void paintRoundsSettled(const BoardPainter& board, const Rounds& rounds, const Gathering& gathering,
                        int round);
void paintRoundsMoving(const BoardPainter& board, const Rounds& rounds, Moment moment);

} // namespace triptych::ui::knights
