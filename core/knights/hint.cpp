#include "core/knights/hint.h"

#include "core/knights/heat_map.h"
#include "core/knights/solver.h"
#include "core/knights/timeline.h"

namespace triptych::knights {
namespace {

std::optional<Hint::Rival> rivalOf(const Position& position, Cell meeting, const std::stop_token& stop) {
    constexpr std::int64_t mostWork = 20'000'000;
    if (std::ssize(position.knights) * std::int64_t{position.size.area()} > mostWork) {
        return std::nullopt;
    }
    std::optional<HeatMap> map = heatMapOf(position, Riding::Allowed, stop);
    if (!map) {
        return std::nullopt;
    }
    map->moves[position.size.indexOf(meeting)] = noTotal;
    const std::vector<Cell> others = map->bestSquares();
    return others.empty() ? std::nullopt
                          : std::optional(Hint::Rival{others.front(), map->at(others.front())});
}

std::optional<int> otherWayOf(const Position& position, const Gathering& plan) {
    if (position.carrier || position.knights.empty()) {
        return std::nullopt;
    }
    return plan.ride ? walkingDistance(position.king, plan.meeting)
                     : std::ranges::min(rideCosts(position, plan.meeting, Riding::Allowed));
}

} // namespace

std::optional<Hint> hintFor(const Position& position, const std::stop_token& stop) {
    const std::optional<Gathering> gathering = solve(position, Riding::Allowed, stop).gathering;
    if (!gathering || gathering->moves == 0) {
        return std::nullopt;
    }
    const Move move = timelineOf(position, *gathering).moveAt(0);
    const std::optional<Ride>& ride = gathering->ride;
    const bool fetches =
        ride && (move.gait == Gait::Walk || (move.gait == Gait::Jump && move.knight == ride->carrier));
    return Hint{move, *gathering, fetches ? std::optional(ride->pickup) : std::nullopt,
                rivalOf(position, gathering->meeting, stop), otherWayOf(position, *gathering)};
}

} // namespace triptych::knights
