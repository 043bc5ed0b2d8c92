#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

/// Looks for a small part of the board that cannot be covered, whatever the paths do outside it.
[[nodiscard]] std::unique_ptr<Search> makeWindowSearch(Lane& lane);

} // namespace triptych::links::solver
