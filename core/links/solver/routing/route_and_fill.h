#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

/// Joins the pairs somehow, and then stretches the paths over the holes. It proves nothing.
[[nodiscard]] std::unique_ptr<Search> makeRouteAndFill(Lane& lane);

} // namespace triptych::links::solver
