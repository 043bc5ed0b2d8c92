#pragma once

#include "core/links/solver/race/search.h"

namespace triptych::links::solver {

struct Filling {
    Routes routes;
    std::vector<Site> holes;
};

struct Effort {
    /// How long, for each cell, to go on without filling a hole.
    Work patience = 0;
    /// How large a repair may be. With 0 there is none.
    int boldness = 0;

    /// Enough where the routes are nearly right already.
    [[nodiscard]] static Effort slight();
    /// Attempts count from 1, and some later ones are more patient.
    [[nodiscard]] static Effort forAttempt(int attempt);
};

/// Changes disjoint routes locally until they leave only the holes that parity forces, or there is no more
/// progress. With no effort at all, it only stretches them.
[[nodiscard]] Filling fill(Lane& lane, Recorder& recorder, const Routes& routes, Effort effort);

} // namespace triptych::links::solver
