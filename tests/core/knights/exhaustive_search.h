#pragma once

#include "core/knights/gathering.h"

#include <map>

/// Slow, plain answers that share no logic with the solver.
namespace triptych::tests {

/// A knight's fewest jumps to each square that it can reach, by breadth-first search.
[[nodiscard]] std::map<Cell, int> plainJumps(GridSize size, Cell start);

/// The fewest moves to gather on each square where that is possible, by searching every state of the game.
[[nodiscard]] std::map<Cell, int> searchWholeGame(const knights::Position& position,
                                                  knights::Riding riding = knights::Riding::Allowed);

/// The same, by trying every meeting square, carrier and pickup square; this copes with many knights.
[[nodiscard]] std::map<Cell, int> tryEveryRide(const knights::Puzzle& puzzle);

[[nodiscard]] std::optional<int> leastOf(const std::map<Cell, int>& moves);

} // namespace triptych::tests
