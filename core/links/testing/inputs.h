#pragma once

#include "core/common/random.h"
#include "core/links/puzzle.h"

#include <vector>

/// Inputs for testing students' programs. Each is made from a full cover, so it keeps the task's promise.
namespace triptych::links::testing {

inline constexpr int maxTaskSide = 50;
inline constexpr int maxTaskPairs = 26;

struct CoveredBoard {
    Puzzle puzzle;
    /// A full cover: a path for each pair.
    std::vector<Path> paths;
};

/// Whether the task's format can hold it: square, plain, and with letters for its pairs.
[[nodiscard]] bool hasTaskShape(const Puzzle& puzzle);

/// A random walk through every cell, cut into paths. There are at most half as many pairs as cells.
[[nodiscard]] CoveredBoard randomBoard(Random& random, GridSize size, int pairs);
/// Blocks the cells of one path, if there are several, and puts walls where no path goes.
[[nodiscard]] CoveredBoard withObstacles(CoveredBoard board, Random& random);

/// Smaller boards and boards with fewer pairs, each with a full cover. Cutting a board down seldom leaves it
/// a cover, so most are new boards. `cover` is one of the puzzle's.
[[nodiscard]] std::vector<CoveredBoard> simplerThan(const Puzzle& puzzle, const Answer& cover);

} // namespace triptych::links::testing
