#pragma once

#include "core/common/limits.h"
#include "core/knights/distance_table.h"

#include <limits>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

namespace triptych::knights {

/// A number of moves for each square, indexed row by row.
using Totals = std::vector<int>;
/// The total of a square that some knight cannot reach.
inline constexpr int noTotal = std::numeric_limits<int>::max();

[[nodiscard]] constexpr int sumOf(int one, int other) {
    return one == noTotal || other == noTotal ? noTotal : one + other;
}

/// A knight's fewest jumps from `start` to each square.
[[nodiscard]] DistanceTable jumpsFrom(GridSize size, Cell start);
/// The king's fewest steps from `start` to each square that is at most `reach` steps away.
[[nodiscard]] DistanceTable stepsFrom(GridSize size, Cell start, int reach = maxBoardSide);

/// The sum of the knights' tables, without making each. Knights may share squares. Nothing if stopped.
[[nodiscard]] std::optional<Totals> totalJumps(GridSize size, std::span<const Cell> knights,
                                               const std::stop_token& stop = {});

} // namespace triptych::knights
