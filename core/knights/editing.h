#pragma once

#include "core/knights/puzzle.h"

namespace triptych::knights {

[[nodiscard]] bool hasKnightOn(const Puzzle& puzzle, Cell square);

/// Knights beyond the new edges are removed; the king steps to the nearest square inside.
[[nodiscard]] Puzzle resized(Puzzle puzzle, GridSize size);
/// Removes the square's knight, or adds one if it has none.
[[nodiscard]] Puzzle withKnightToggled(Puzzle puzzle, Cell square);
/// The knights already there keep their order.
[[nodiscard]] Puzzle withKnightsEverywhere(Puzzle puzzle);
/// Changes nothing unless `from` has a knight and `to` has none.
[[nodiscard]] Puzzle withKnightMoved(Puzzle puzzle, Cell from, Cell to);

} // namespace triptych::knights
