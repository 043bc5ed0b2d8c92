#pragma once

#include "core/knights/timeline.h"

#include <stop_token>
#include <vector>

namespace triptych::knights {

/// The fewest moves still needed at each step of an attempt, from step 0. `known` holds the values of its
/// first steps, and comes back unchanged if the pieces cannot gather, or if stopped.
[[nodiscard]] std::vector<int> remainingMoves(const Timeline& timeline, const std::vector<int>& known = {},
                                              const std::stop_token& stop = {});

} // namespace triptych::knights
