#pragma once

#include "core/links/solver/race/search.h"
#include "core/links/solver/routing/route_finder.h"

#include <vector>

namespace triptych::links::solver {

/// Negotiated congestion. Paths may share cells at a price, which rises until one of them gives way: for
/// the cell, and for the two paths, so that moving a crossing along does not escape it.
class Router {
public:
    Router(Lane& lane, Recorder& recorder);

    /// Forgets the routes and the prices. Only these pairs will be routed.
    void reset(std::vector<int> pairs);
    /// Lets the pairs choose their routes once more. Gives true when no cell is shared.
    [[nodiscard]] bool negotiate();

    [[nodiscard]] const Routes& routes() const { return m_routes; }
    /// Leaves out pairs until no cell is shared, and then joins whichever pairs still fit.
    [[nodiscard]] Routes disjointRoutes();

private:
    enum class Sharing { Priced, Forbidden };

    struct Tile {
        int users = 0;
        /// With two users, this names either one to the other.
        int sumOfUsers = 0;
        float history = 0;
        /// The grudges of the pair being routed against the users.
        float surcharge = 0;
    };

    struct Grudge {
        int rival;
        float price;
        int lastRound;
    };

    void lay(int pair, Route route);
    Route lift(int pair);
    void reroute(int pair);
    void raisePrices();
    [[nodiscard]] int sharedCells(int pair) const;
    [[nodiscard]] Route cheapestRoute(int pair, Sharing sharing);

    Lane& m_lane;
    const Board& m_board;
    Recorder& m_recorder;
    RouteFinder m_finder;
    std::vector<int> m_pairs;
    Routes m_routes;
    std::vector<Tile> m_tiles;
    std::vector<std::vector<Grudge>> m_grudges;
    int m_round = 0;
    int m_overuse = 0;
};

} // namespace triptych::links::solver
