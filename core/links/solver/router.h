#pragma once

#include "core/links/solver/search.h"

#include <cstdint>
#include <vector>

namespace triptych::links::solver {

/// Negotiated congestion. Paths may share cells at a price, which rises until one of them gives way.
class Router {
public:
    Router(Lane& lane, Recorder& recorder);

    /// Forgets the routes and the prices. Only the `wanted` pairs will be routed.
    void reset(const std::vector<bool>& wanted);
    /// Routes every pair once more. Gives true when no cell is shared.
    [[nodiscard]] bool negotiate();

    [[nodiscard]] const Routes& routes() const { return m_routes; }
    /// Leaves out pairs until no cell is shared, and then joins those that still fit.
    [[nodiscard]] Routes disjointRoutes();

private:
    struct Tile {
        float history = 0;
        float cost = 0;
        int users = 0;
        int visit = 0;
        Site parent = 0;
        Cell cell;
    };

    void lay(int pair, Route route);
    void lift(int pair);
    [[nodiscard]] int sharedCells(int pair) const;
    [[nodiscard]] Route cheapestRoute(int pair, float pressure);

    Lane& m_lane;
    const Board& m_board;
    Recorder& m_recorder;
    std::vector<int> m_pairs;
    Routes m_routes;
    std::vector<Tile> m_tiles;
    std::vector<std::uint64_t> m_heap;
    int m_visit = 0;
    int m_overuse = 0;
    float m_pressure = 0;
};

} // namespace triptych::links::solver
