#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

/// Routes the pairs as rubber bands, spreads them over the cells, and fills the holes. It proves nothing.
[[nodiscard]] std::unique_ptr<Search> makeBandSearch(Lane& lane);

} // namespace triptych::links::solver
