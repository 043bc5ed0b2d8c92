#include "core/knights/hint.h"

#include "core/knights/solver.h"
#include "core/knights/timeline.h"

namespace triptych::knights {

std::optional<Hint> hintFor(const Position& position) {
    const std::optional<Gathering> gathering = solve(position).gathering;
    if (!gathering || gathering->moves == 0) {
        return std::nullopt;
    }
    const Move move = timelineOf(position, *gathering).moveAt(0);
    const std::optional<Ride>& ride = gathering->ride;
    const bool fetches =
        ride && (move.gait == Gait::Walk || (move.gait == Gait::Jump && move.knight == ride->carrier));
    return Hint{move, gathering->meeting, fetches ? std::optional(ride->pickup) : std::nullopt,
                gathering->moves};
}

} // namespace triptych::knights
