#pragma once

#include "core/common/random.h"
#include "core/links/puzzle.h"

/// Square boards of kinds that the project's own generator does not make.
namespace triptych::bench {

/// The way round a random spanning tree, cut into pieces. An odd side is rounded down.
[[nodiscard]] links::Puzzle mazeBoard(int side, int pairs, Random& random);
/// One random path over the whole board, cut into pieces.
[[nodiscard]] links::Puzzle cutPathBoard(int side, int pairs, Random& random);
/// Long paths that seldom touch themselves: too loose for the sweep, with little slack for the routers.
[[nodiscard]] links::Puzzle nearlyTautBoard(int side, int pairs, Random& random);
/// Ends at random, but with the parity right. It may have no full cover.
[[nodiscard]] links::Puzzle scatteredBoard(int side, int pairs, Random& random);

} // namespace triptych::bench
