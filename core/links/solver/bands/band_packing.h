#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

/// For boards that may have no full cover: lays as many rubber bands as fit, and then tries for one more.
[[nodiscard]] std::unique_ptr<Search> makeBandPacking(Lane& lane);

} // namespace triptych::links::solver
