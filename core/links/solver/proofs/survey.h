#pragma once

#include "core/links/solver/board.h"
#include "core/links/solver/proof.h"

#include <optional>
#include <vector>

namespace triptych::links::solver {

/// What can be told of a board without searching.
struct Survey {
    /// The plainest reason why there is no full cover, if one was found.
    std::optional<Proof> proof;
    /// For each pair, whether its ends are connected at all.
    std::vector<bool> joinable;
    /// No answer joins more pairs.
    int pairBound = 0;
    /// No answer has a greater `meritOf`.
    int meritBound = 0;
};

[[nodiscard]] Parity parityOf(const Board& board);

[[nodiscard]] Survey survey(const Board& board);

/// The pairs that can be joined at all, those with the closest ends first.
[[nodiscard]] std::vector<int> joinableClosestFirst(const Board& board, const Survey& survey);

} // namespace triptych::links::solver
