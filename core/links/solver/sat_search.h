#pragma once

#include "core/links/solver/search.h"

#include <memory>

namespace triptych::links::solver {

/// The complete method: given time, it finds a full cover or proves that there is none.
[[nodiscard]] std::unique_ptr<Search> makeSatSearch(Lane& lane);

} // namespace triptych::links::solver
