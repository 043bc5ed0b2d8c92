#pragma once

#include "core/links/solver/bands/sketch.h"
#include "core/links/solver/race/search.h"

#include <optional>

namespace triptych::links::solver {

struct Embedding {
    /// Disjoint routes that follow the bands. Nothing, if the bands do not fit.
    std::optional<Routes> routes;
    /// If they do not fit, a place where they are too crowded.
    Cell crowdedAt;
    Work work = 0;
};

/// Spreads the bands out over the cells.
[[nodiscard]] Embedding embed(const Board& board, const Sketch& sketch);

/// The cells that the bands run over as they lie, which may overlap. For showing a sketch.
[[nodiscard]] Routes roughRoutes(const Board& board, const Sketch& sketch);

} // namespace triptych::links::solver
