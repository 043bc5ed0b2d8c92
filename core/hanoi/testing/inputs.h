#pragma once

#include "core/common/random.h"
#include "core/hanoi/puzzle.h"

#include <string_view>
#include <vector>

/// Inputs for testing students' programs.
namespace triptych::hanoi::testing {

inline constexpr int maxTaskMoves = 100'000;
/// Even pink disks need 2ⁿ − 1 moves.
inline constexpr int maxTaskDisks = 16;

/// Whether it is a tower to be moved to another peg, in at most `maxTaskMoves`.
[[nodiscard]] bool isWithinTask(const Puzzle& puzzle);

/// `letters` are the task's, smallest disk first.
[[nodiscard]] Puzzle towerOf(std::string_view letters, Move journey);
/// A tower between two random pegs, whose colours are drawn from `letters`.
[[nodiscard]] Puzzle randomTower(Random& random, int fewestDisks, int mostDisks,
                                 std::string_view letters = "hxnt");
/// A tower of all colours whose solution has so many moves. The range must be wide enough to hold one.
[[nodiscard]] Puzzle towerWithMoves(Random& random, int fewestMoves, int mostMoves);

/// Puzzles with fewer disks, plainer colours or the usual pegs. Some may lie outside the task.
[[nodiscard]] std::vector<Puzzle> simplerThan(const Puzzle& puzzle);

} // namespace triptych::hanoi::testing
