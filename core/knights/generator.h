#pragma once

#include "core/knights/puzzle.h"

#include <cstdint>

namespace triptych::knights {

inline constexpr GridSize usualBoard{8, 8};
inline constexpr int usualKnightCount = 4;

/// A random puzzle; a seed gives the same one on every platform. `knightCount` is from 0 to the board's
/// area. The pieces can gather whenever the board has room for so many knights that can.
[[nodiscard]] Puzzle generate(GridSize size, int knightCount, std::uint64_t seed);

} // namespace triptych::knights
