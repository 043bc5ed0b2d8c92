#pragma once

#include "core/links/solver/search.h"

namespace triptych::links::solver {

/// Changes disjoint routes locally until they leave only the holes that parity forces, or `patience` is
/// spent without progress. Gives the routes that left the fewest.
[[nodiscard]] Routes fill(Lane& lane, Recorder& recorder, const Routes& routes, Work patience);

} // namespace triptych::links::solver
