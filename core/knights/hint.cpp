#include "core/knights/hint.h"

#include "core/knights/solver.h"
#include "core/knights/timeline.h"

namespace triptych::knights {

std::optional<Hint> hintFor(const Position& position, const std::stop_token& stop) {
    const std::optional<Gathering> gathering = solve(position, Riding::Allowed, stop).gathering;
    if (!gathering || gathering->moves == 0) {
        return std::nullopt;
    }
    const Move move = timelineOf(position, *gathering).moveAt(0);
    const std::optional<Ride>& ride = gathering->ride;
    const bool fetches =
        ride && (move.gait == Gait::Walk || (move.gait == Gait::Jump && move.knight == ride->carrier));
    return Hint{move, *gathering, fetches ? std::optional(ride->pickup) : std::nullopt};
}

} // namespace triptych::knights
