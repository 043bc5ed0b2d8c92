#pragma once

#include "core/links/solver/race/search.h"

namespace triptych::links::solver {

struct Filling {
    Routes routes;
    /// One of the holes that are left, if any are.
    Site hole = 0;
};

/// Changes disjoint routes locally until they leave only the holes that parity forces, or there is no more
/// progress. `attempt` counts from 1, and some later attempts are more patient; 0 asks for a quick job.
[[nodiscard]] Filling fill(Lane& lane, Recorder& recorder, const Routes& routes, int attempt);

} // namespace triptych::links::solver
