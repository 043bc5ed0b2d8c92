#pragma once

#include "core/knights/solver.h"
#include "core/knights/timeline.h"
#include "ui/puzzles/knights/paint/board_painter.h"

/// A timeline on the board. The two squares of the next move are left out of the settled layer and painted
/// in the moving one, so that pieces can make way for each other and the king can mount.
namespace triptych::ui::knights {

/// `gathering`, if given, is what the timeline plays; its meeting and pickup squares are marked.
void paintPlaySettled(const BoardPainter& board, const Timeline& timeline, const Gathering* gathering,
                      int step);
/// Holds all that differs between the settled layers of `step` and the next. Nothing where that is the whole
/// board.
[[nodiscard]] std::optional<QRectF> areaChangedAfter(const BoardLayout& layout, const Timeline& timeline,
                                                     int step);
void paintPlayMoving(const BoardPainter& board, const Timeline& timeline, Moment moment);

/// The pieces at their starts, with every route drawn, or with what keeps them apart.
void paintOutcome(const BoardPainter& board, const Timeline& timeline, const Solution& solution);

} // namespace triptych::ui::knights
