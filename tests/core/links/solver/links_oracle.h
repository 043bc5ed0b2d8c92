#pragma once

#include "core/common/random.h"
#include "core/links/generator.h"
#include "core/links/puzzle.h"

#include <string>
#include <vector>

/// Slow, plain references that share no code with the solver.
namespace triptych::tests::oracle {

/// Each as a path for each pair. For boards of up to about 30 cells.
[[nodiscard]] std::vector<std::vector<links::Path>> fullCovers(const links::Puzzle& puzzle);
/// Pairs joined times cells covered, at its greatest.
[[nodiscard]] int bestMerit(const links::Puzzle& puzzle);
[[nodiscard]] int mostPairs(const links::Puzzle& puzzle);

/// With a few blocked cells and walls, anywhere.
[[nodiscard]] links::Puzzle littered(links::Puzzle puzzle, Random& random);
/// With some of its paths blocked, and walls where there is no link, so that the other paths still cover it.
[[nodiscard]] links::Generated carved(links::Generated generated, Random& random);
/// A generated board, carved if it is to have obstacles.
[[nodiscard]] links::Generated planted(const links::GeneratorOptions& options, bool hasObstacles);
/// Ends thrown on at random, so that most such boards have no full cover.
[[nodiscard]] links::Puzzle scattered(GridSize size, int pairs, Random& random);
/// A board from its rows, separated by spaces.
[[nodiscard]] links::Puzzle drawn(std::string rows);

} // namespace triptych::tests::oracle
