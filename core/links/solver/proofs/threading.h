#pragma once

#include "core/links/solver/proofs/gap_map.h"
#include "core/links/solver/race/search.h"

namespace triptych::links::solver {

enum class Threading { Possible, Impossible, Undecided };

/// Tries every way to join the map's pairs through its gaps, until the lane's work reaches `limit`. Every
/// legal answer that joins them is such a way, so `Impossible` is a proof.
[[nodiscard]] Threading threadPairs(GapMap map, Lane& lane, Work limit);

} // namespace triptych::links::solver
