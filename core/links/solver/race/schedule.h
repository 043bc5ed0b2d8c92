#pragma once

#include "core/links/solver/race/search.h"

#include <memory>
#include <optional>
#include <vector>

namespace triptych::links::solver {

/// Fixed, not the machine's number of cores, so that answers do not depend on the machine.
inline constexpr int laneCount = 2;

/// When a method runs.
enum class Period {
    Always,
    UntilRefuted, ///< Until it is proved that there is no full cover.
    OnceRefuted,
    UntilJoined, ///< Until its own lane has joined every pair.
    UntilEither,
};

struct Entrant {
    /// Called at its first turn, so that a method which is never needed costs nothing.
    std::unique_ptr<Search> (*make)(Lane&) = nullptr;
    Period period = Period::Always;
    /// Its work counts this many times over, so it gets that much less of the lane.
    int handicap = 1;
    /// It waits until the lane has done this much work.
    Work start = 0;
    /// If it has not won with this much work it is less likely to, and the late handicap takes over.
    std::optional<Work> prime{};
    int lateHandicap = 1;

    std::unique_ptr<Search> search{};
    Work used = 0;

    [[nodiscard]] bool runs(bool isRefuted, bool isJoined) const;
    /// The entrant with the least takes the next turn.
    [[nodiscard]] Work due() const;
};

/// The methods that suit the board, for one lane.
[[nodiscard]] std::vector<Entrant> scheduleOf(const Board& board, int laneNumber);

} // namespace triptych::links::solver
