#pragma once

#include "core/common/outcome.h"
#include "core/links/puzzle.h"

#include <chrono>
#include <optional>
#include <stop_token>
#include <vector>

namespace triptych::links {

struct Completion {
    /// `Solved`: a full cover keeps every drawn link. `Impossible`: it is proved that none does.
    /// Otherwise it is not known.
    Outcome outcome = Outcome::OutOfTime;
    /// When solved, each pair's path from `ends[0]` to `ends[1]`.
    std::vector<Path> paths;
    /// When impossible, indices of drawn paths that no full cover keeps together, as few as time allowed.
    /// One alone must change whatever the others do. None means that the board itself has no full cover.
    std::vector<int> mustChange;
};

struct CompletionOptions {
    std::chrono::milliseconds timeLimit = std::chrono::seconds(3);
    std::stop_token stop{};
};

/// Each drawn path starts at an end, and is whole or partial. They share no cell, and none runs over an
/// end other than its own pair's. Paths of fewer than two cells are ignored.
[[nodiscard]] Completion complete(const Puzzle& puzzle, const std::vector<Path>& drawn,
                                  const CompletionOptions& options = {});

} // namespace triptych::links
