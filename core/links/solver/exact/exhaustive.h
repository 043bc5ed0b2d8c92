#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

/// Tries every set of paths, so it finds the best partial answer and proves it. Only for tiny boards.
[[nodiscard]] std::unique_ptr<Search> makeExhaustive(Lane& lane);

} // namespace triptych::links::solver
