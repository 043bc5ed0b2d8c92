#pragma once

#include "core/links/solver/bands/sketch.h"
#include "core/links/solver/race/search.h"

#include <optional>

namespace triptych::links::solver {

/// The narrowest straight line between two vertices that more bands cross than it has room for, if there is
/// one. Adds its effort to `work`.
[[nodiscard]] std::optional<Cut> findOverfullCut(const Sketch& sketch, Work& work);
/// Likewise, all those that some bands cross and that have room for no more.
[[nodiscard]] std::vector<Cut> findFullCuts(const Sketch& sketch, Work& work);

} // namespace triptych::links::solver
