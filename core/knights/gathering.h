#pragma once

#include "core/knights/distances.h"
#include "core/knights/position.h"

#include <optional>
#include <vector>

namespace triptych::knights {

/// The task lets the king ride. The other rules are for teaching.
enum class Riding {
    Allowed,
    Nearby, ///< The popular, wrong shortcut: he mounts only within two steps of where he stands.
    Forbidden,
};

/// The king's steps to each square on which he may mount.
[[nodiscard]] DistanceTable stepsToPickups(const Position& position, Riding riding);

/// The squares that a piece stands on in turn, from its start. A piece that stays has one.
using Route = std::vector<Cell>;

/// A shortest way for the king on foot.
[[nodiscard]] Route walkRoute(Cell from, Cell to);
/// A shortest way for a knight, which must have one.
[[nodiscard]] Route jumpRoute(GridSize size, Cell from, Cell to);

/// One knight's way of carrying the king to a meeting square.
struct Ride {
    int carrier = 0;
    Cell pickup;
    /// The king's steps to the pickup square.
    int steps = 0;
    /// The jumps that the carrier makes beyond its own shortest way.
    int detour = 0;

    [[nodiscard]] int cost() const { return steps + detour; }

    friend bool operator==(const Ride&, const Ride&) = default;
};

/// The fewest moves that bring every piece to one given square.
struct Gathering {
    Cell meeting;
    int moves = 0;
    /// Nothing if the king does as well on foot.
    std::optional<Ride> ride;
    /// On foot: to the pickup square if he rides, otherwise to the meeting square.
    Route kingRoute;
    /// One for each knight, to the meeting square. The carrier's passes through the pickup square.
    std::vector<Route> knightRoutes;
};

/// The first knight that can never reach the square.
[[nodiscard]] std::optional<Cell> knightOutOfReach(const Position& position, Cell meeting);
/// Nothing if the king does as well on foot. Every knight must reach the square.
[[nodiscard]] std::optional<Ride> bestRide(const Position& position, Cell meeting);

/// Nothing if some knight cannot reach the square.
[[nodiscard]] std::optional<Gathering> gatherAt(const Position& position, Cell meeting,
                                                Riding riding = Riding::Allowed);

/// The moves that bringing the king to `meeting` adds to the knights' own, which must all reach it.
[[nodiscard]] int kingCostAt(const Position& position, Cell meeting, Riding riding);

/// What bringing the king to `meeting` would add if each knight in turn carried him, or `noTotal` for a
/// knight that cannot.
[[nodiscard]] std::vector<int> rideCosts(const Position& position, Cell meeting, Riding riding);

} // namespace triptych::knights
