#pragma once

#include "core/common/step_number.h"
#include "core/hanoi/puzzle.h"

#include <vector>

namespace triptych::hanoi {

/// The fewest moves for the smallest disk alone, for the smallest two, and so on up to the whole puzzle.
[[nodiscard]] std::vector<StepNumber> growthOf(const Puzzle& puzzle);

} // namespace triptych::hanoi
