#pragma once

#include "core/common/outcome.h"
#include "core/links/deduction/deduction.h"
#include "core/links/solver/race/search.h"

#include <chrono>
#include <limits>
#include <stop_token>

namespace triptych::links {

struct SearchLimit {
    std::chrono::steady_clock::time_point deadline;
    std::stop_token stop{};
    /// Counted, not timed. By default it is more than any deadline allows.
    solver::Work work = std::numeric_limits<solver::Work>::max() / 4;

    [[nodiscard]] static SearchLimit after(std::chrono::milliseconds time, std::stop_token stop = {});
    [[nodiscard]] bool isReached() const;
    [[nodiscard]] std::chrono::milliseconds timeLeft() const;
    /// So much of the time and the work that are left.
    [[nodiscard]] SearchLimit part(double share) const;
};

struct CoverSearch {
    /// `Solved` if there is such a cover, `Impossible` if it is proved that there is none.
    Outcome outcome = Outcome::OutOfTime;
    Answer cover{};
    /// What `findCoverKeeping` used of its limit.
    solver::Work work = 0;
};

[[nodiscard]] bool hasLink(const Answer& cover, GridSize size, const Link& link);
[[nodiscard]] bool keepsMarks(const Answer& cover, GridSize size, const Marks& marks);

/// A full cover that has all the links and none of the crosses.
[[nodiscard]] CoverSearch findCoverKeeping(const Puzzle& puzzle, const Marks& marks,
                                           const SearchLimit& limit);

/// A full cover other than the one that is known.
[[nodiscard]] CoverSearch findOtherCover(const Puzzle& puzzle, const Answer& known, const SearchLimit& limit);

} // namespace triptych::links
