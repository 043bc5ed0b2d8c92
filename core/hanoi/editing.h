#pragma once

#include "core/hanoi/puzzle.h"

#include <vector>

namespace triptych::hanoi {

/// Drops the largest disks, or adds larger ones under the largest. They take its colour, unless two colours
/// have been alternating.
[[nodiscard]] Puzzle resized(Puzzle puzzle, int disks);

[[nodiscard]] Puzzle withoutDisk(Puzzle puzzle, int disk);

/// With the colours of `pattern`, repeated from the smallest disk down.
[[nodiscard]] Puzzle recoloured(Puzzle puzzle, const std::vector<Colour>& pattern);

} // namespace triptych::hanoi
