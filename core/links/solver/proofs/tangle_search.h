#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

/// Looks for pairs that cannot all be joined because of narrow gaps, and bounds how many pairs can be.
[[nodiscard]] std::unique_ptr<Search> makeTangleSearch(Lane& lane);

} // namespace triptych::links::solver
