#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

/// For boards on which not every pair can be joined. It anneals routes that never share a cell towards the
/// most pairs, and stretches copies of them over the holes. It proves nothing.
[[nodiscard]] std::unique_ptr<Search> makePacking(Lane& lane);

} // namespace triptych::links::solver
