#pragma once

#include "core/hanoi/puzzle.h"

#include <cstdint>

namespace triptych::hanoi {

inline constexpr int usualDisks = 4;

enum class Arrangement { Towers, Scattered };

/// Random colours, and a start that differs from the goal, for 1 to `maxDisks` disks. A seed gives the same
/// puzzle on every platform.
[[nodiscard]] Puzzle generate(int disks, std::uint64_t seed, Arrangement arrangement = Arrangement::Towers);

} // namespace triptych::hanoi
