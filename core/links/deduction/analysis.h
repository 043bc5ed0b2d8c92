#pragma once

#include "core/links/deduction/grade.h"
#include "core/links/solver/solver.h"

#include <chrono>
#include <optional>
#include <stop_token>
#include <vector>

namespace triptych::links {

/// How many full covers a board has.
enum class CoverCount { None, One, Several, Unknown };

/// What someone who designs a board wants to know.
struct Analysis {
    CoverCount count = CoverCount::Unknown;
    /// A full cover, if one was found. There may be one although the count is unknown.
    std::optional<Answer> cover{};
    /// With several: another, and the cells in which the two differ.
    std::optional<Answer> otherCover{};
    std::vector<Cell> differingCells{};
    /// With none: why.
    std::optional<Proof> proof{};
    /// With one, if there was time.
    std::optional<Grading> grading{};
};

struct AnalysisOptions {
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
    std::stop_token stop{};
    /// What the solver has already found for this board, which saves solving it again.
    std::optional<Solution> known{};
};

[[nodiscard]] Analysis analyse(const Puzzle& puzzle, const AnalysisOptions& options = {});

} // namespace triptych::links
