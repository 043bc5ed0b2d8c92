#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

inline constexpr Work sweepTurn = millisecondOfWork / 4;

/// Searches the covers in which no path makes a U-turn. Finding none proves nothing.
[[nodiscard]] std::unique_ptr<Search> makeSweep(Lane& lane);

/// Lets cells stay empty. Given time, it joins every pair, or proves that they cannot all be joined.
[[nodiscard]] std::unique_ptr<Search> makeJoiningSweep(Lane& lane);

} // namespace triptych::links::solver
