#include "core/knights/gathering.h"

#include <tuple>

namespace triptych::knights {
namespace {

int squaredLength(Cell offset) {
    return offset.row * offset.row + offset.column * offset.column;
}

/// Shortest ways to one square. Of equally short jumps it takes the most direct, and remembers the choice,
/// since the ways of many knights soon merge.
class Router {
public:
    Router(GridSize size, Cell goal) : m_goal(goal), m_jumps(jumpsFrom(size, goal)), m_next(size.area()) {}

    [[nodiscard]] const DistanceTable& jumpsToGoal() const { return m_jumps; }

    void extend(Route& route) {
        route.reserve(route.size() + m_jumps[route.back()]);
        while (route.back() != m_goal) {
            route.push_back(next(route.back()));
        }
    }

private:
    Cell next(Cell from) {
        std::optional<Cell>& best = m_next[m_jumps.size().indexOf(from)];
        if (!best) {
            for (const Cell jump : jumps) {
                const Cell to = from + jump;
                if (m_jumps.size().contains(to) && m_jumps[to] < m_jumps[from] &&
                    (!best || squaredLength(m_goal - to) < squaredLength(m_goal - *best))) {
                    best = to;
                }
            }
        }
        return *best;
    }

    Cell m_goal;
    DistanceTable m_jumps;
    std::vector<std::optional<Cell>> m_next;
};

/// For each pickup square, the king's steps to it plus the jumps from it to the meeting square.
DistanceTable pickupCosts(const Position& position, const DistanceTable& toMeeting, Riding riding) {
    DistanceTable costs = stepsToPickups(position, riding);
    costs.add(toMeeting);
    return costs;
}

/// One search, backwards from every pickup square at once, serves all the knights.
std::vector<int> rideCostsFrom(const Position& position, const DistanceTable& toMeeting, Riding riding) {
    DistanceTable carrying = pickupCosts(position, toMeeting, riding);
    carrying.spreadByJumps();
    std::vector<int> costs;
    costs.reserve(position.knights.size());
    for (const Cell knight : position.knights) {
        costs.push_back(carrying.reaches(knight) ? carrying[knight] - toMeeting[knight] : noTotal);
    }
    return costs;
}

/// Of the carrier's cheapest pickup squares, the nearest to the king.
Ride rideWith(const Position& position, int carrier, const DistanceTable& toMeeting, Riding riding) {
    const Cell start = position.knights[carrier];
    DistanceTable costs = pickupCosts(position, toMeeting, riding);
    costs.add(jumpsFrom(position.size, start));
    const auto rank = [&](Cell square) {
        return std::tuple(costs[square], walkingDistance(position.king, square));
    };
    Cell pickup = start;
    for (int index = 0; index < position.size.area(); ++index) {
        pickup = std::ranges::min(pickup, position.size.cellAt(index), {}, rank);
    }
    const int steps = walkingDistance(position.king, pickup);
    return {carrier, pickup, steps, costs[pickup] - steps - toMeeting[start]};
}

std::optional<Ride> cheapestRide(const Position& position, Cell meeting, const DistanceTable& toMeeting,
                                 Riding riding) {
    if (position.carrier) {
        return Ride{*position.carrier, position.king};
    }
    if (position.knights.empty()) {
        return std::nullopt;
    }
    const std::vector<int> costs = rideCostsFrom(position, toMeeting, riding);
    const auto cheapest = std::ranges::min_element(costs);
    if (*cheapest >= walkingDistance(position.king, meeting)) {
        return std::nullopt;
    }
    return rideWith(position, static_cast<int>(cheapest - costs.begin()), toMeeting, riding);
}

} // namespace

Route walkRoute(Cell from, Cell to) {
    Route route{from};
    while (route.back() != to) {
        const Cell rest = to - route.back();
        route.push_back(route.back() + Cell{std::clamp(rest.row, -1, 1), std::clamp(rest.column, -1, 1)});
    }
    return route;
}

Route jumpRoute(GridSize size, Cell from, Cell to) {
    Route route{from};
    Router(size, to).extend(route);
    return route;
}

std::optional<Cell> knightOutOfReach(const Position& position, Cell meeting) {
    const DistanceTable reach = jumpsFrom(position.size, meeting);
    const auto knight =
        std::ranges::find_if(position.knights, [&](Cell from) { return !reach.reaches(from); });
    return knight == position.knights.end() ? std::nullopt : std::optional(*knight);
}

std::optional<Ride> bestRide(const Position& position, Cell meeting) {
    return cheapestRide(position, meeting, jumpsFrom(position.size, meeting), Riding::Allowed);
}

DistanceTable stepsToPickups(const Position& position, Riding riding) {
    if (riding == Riding::Forbidden) {
        return DistanceTable(position.size);
    }
    return stepsFrom(position.size, position.king, riding == Riding::Nearby ? 2 : maxBoardSide);
}

std::optional<Gathering> gatherAt(const Position& position, Cell meeting, Riding riding) {
    Router router(position.size, meeting);
    if (!std::ranges::all_of(position.knights,
                             [&](Cell knight) { return router.jumpsToGoal().reaches(knight); })) {
        return std::nullopt;
    }
    const std::optional<Ride> ride = cheapestRide(position, meeting, router.jumpsToGoal(), riding);
    Gathering gathering{meeting, 0, ride, walkRoute(position.king, ride ? ride->pickup : meeting), {}};
    gathering.moves = static_cast<int>(gathering.kingRoute.size()) - 1;
    gathering.knightRoutes.reserve(position.knights.size());
    for (int knight = 0; knight < std::ssize(position.knights); ++knight) {
        Route route{position.knights[knight]};
        if (ride && ride->carrier == knight) {
            Router(position.size, ride->pickup).extend(route);
        }
        router.extend(route);
        gathering.moves += static_cast<int>(route.size()) - 1;
        gathering.knightRoutes.push_back(std::move(route));
    }
    return gathering;
}

int kingCostAt(const Position& position, Cell meeting, Riding riding) {
    if (position.carrier) {
        return 0;
    }
    const int onFoot = walkingDistance(position.king, meeting);
    if (position.knights.empty()) {
        return onFoot;
    }
    return std::min(onFoot, std::ranges::min(rideCosts(position, meeting, riding)));
}

std::vector<int> rideCosts(const Position& position, Cell meeting, Riding riding) {
    return rideCostsFrom(position, jumpsFrom(position.size, meeting), riding);
}

} // namespace triptych::knights
