#pragma once

#include "core/links/solver/race/search.h"

#include <memory>

namespace triptych::links::solver {

enum class SatStyle {
    Plain,     ///< The quicker way to a proof.
    TautFirst, ///< Looks first among the covers that have few U-turns.
};

/// The complete method: given time, it finds a full cover or proves that there is none.
[[nodiscard]] std::unique_ptr<Search> makeSatSearch(Lane& lane, SatStyle style);

} // namespace triptych::links::solver
