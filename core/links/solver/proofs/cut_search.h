#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

/// Looks for a set of free cells that more pairs must pass through than it has cells.
[[nodiscard]] std::unique_ptr<Search> makeCutSearch(Lane& lane);

} // namespace triptych::links::solver
