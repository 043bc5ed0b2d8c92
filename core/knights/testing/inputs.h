#pragma once

#include "core/common/random.h"
#include "core/knights/puzzle.h"

#include <vector>

/// Inputs for testing students' programs.
namespace triptych::knights::testing {

inline constexpr GridSize smallestTaskBoard{2, 2};
inline constexpr GridSize largestTaskBoard{40, 26};

/// Whether the task allows the size, and the pieces can gather.
[[nodiscard]] bool isWithinTask(const Puzzle& puzzle);

/// Each side lies between those of the two sizes, and the pieces can gather.
[[nodiscard]] Puzzle randomBoard(Random& random, GridSize least, GridSize most, int fewestKnights,
                                 int mostKnights);
/// Adds a knight on the king's square, if it has none.
[[nodiscard]] Puzzle withKnightUnderKing(Puzzle puzzle);
/// The king stands in one corner, and a knight in each of the others.
[[nodiscard]] Puzzle withPiecesInCorners(GridSize size, Random& random);
/// A narrow board on which the pieces cannot gather.
[[nodiscard]] Puzzle impossibleBoard(Random& random);

/// Smaller boards and boards with fewer knights, the greatest changes first. Some may lie outside the task.
[[nodiscard]] std::vector<Puzzle> simplerThan(const Puzzle& puzzle);

} // namespace triptych::knights::testing
