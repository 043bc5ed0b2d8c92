#include "core/links/solver/router.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <functional>
#include <limits>

namespace triptych::links::solver {
namespace {

constexpr float lowestPressure = 3;
constexpr float pressureGrowth = 1.05F;
constexpr float historyGain = 0.3F;
constexpr float historyDecay = 0.995F;
/// At this pressure a cell that is in use is not entered at all.
constexpr float prohibitive = 1e9F;
constexpr Work workPerExpansion = 70;

} // namespace

Router::Router(Lane& lane, Recorder& recorder) : m_lane(lane), m_board(lane.board()), m_recorder(recorder) {}

void Router::reset(const std::vector<bool>& wanted) {
    m_routes.assign(m_board.pairCount(), {});
    m_tiles.assign(m_board.siteCount(), {});
    for (const Site site : m_board.openSites()) {
        m_tiles[site].cell = m_board.cellOf(site);
    }
    m_pairs.clear();
    for (int pair = 0; pair < m_board.pairCount(); ++pair) {
        if (wanted[pair]) {
            m_pairs.push_back(pair);
        }
    }
    m_visit = 0;
    m_overuse = 0;
    m_pressure = lowestPressure;
}

bool Router::negotiate() {
    m_lane.random().shuffle(m_pairs);
    for (const int pair : m_pairs) {
        if (!m_lane.spend(0)) {
            return false;
        }
        const bool isFirst = m_routes[pair].empty();
        Route route = m_routes[pair];
        lift(pair);
        lay(pair, cheapestRoute(pair, m_pressure));
        if (route != m_routes[pair]) {
            m_recorder.note(isFirst ? ReplayEventKind::Routed : ReplayEventKind::GaveWay, pair, 0, m_routes);
        }
        if (!isFirst && m_overuse == 0) {
            return true;
        }
    }
    for (Tile& tile : m_tiles) {
        tile.history = tile.history * historyDecay + (tile.users > 1 ? historyGain : 0);
    }
    m_lane.spend(2 * m_board.area());
    // Sharing must come to cost more than the longest detour.
    m_pressure = m_pressure > static_cast<float>(m_board.area()) / 4 + 50 ? lowestPressure
                                                                          : m_pressure * pressureGrowth;
    return m_overuse == 0;
}

Routes Router::disjointRoutes() {
    const Routes negotiated = m_routes;
    std::vector<std::pair<int, int>> offenders;
    for (const int pair : m_pairs) {
        offenders.emplace_back(sharedCells(pair), pair);
    }
    std::ranges::stable_sort(offenders, std::greater(), &std::pair<int, int>::first);
    for (const auto& [shared, pair] : offenders) {
        if (sharedCells(pair) > 0) {
            lift(pair);
        }
    }
    for (const int pair : m_pairs) {
        if (m_routes[pair].empty() && m_lane.spend(0)) {
            lay(pair, cheapestRoute(pair, prohibitive));
        }
    }
    Routes disjoint = m_routes;
    for (const int pair : m_pairs) {
        lift(pair);
        lay(pair, negotiated[pair]);
    }
    return disjoint;
}

void Router::lay(int pair, Route route) {
    for (const Site site : route) {
        m_overuse += m_tiles[site].users++ > 0 ? 1 : 0;
    }
    m_routes[pair] = std::move(route);
}

void Router::lift(int pair) {
    for (const Site site : m_routes[pair]) {
        m_overuse -= --m_tiles[site].users > 0 ? 1 : 0;
    }
    m_routes[pair].clear();
}

int Router::sharedCells(int pair) const {
    return static_cast<int>(
        std::ranges::count_if(m_routes[pair], [this](Site site) { return m_tiles[site].users > 1; }));
}

/// A*. The heap's entries are the estimate's bits above the site, since positive floats order as integers do.
Route Router::cheapestRoute(int pair, float pressure) {
    const auto [goal, start] = m_board.ends(pair);
    const Cell target = m_tiles[goal].cell;
    const int firstDirection = m_lane.random().below(directions);
    m_tiles[start].cost = 0;
    m_tiles[start].visit = m_visit += 2;
    m_heap.assign(1, start);
    Work expansions = 1;
    while (!m_heap.empty() && m_tiles[goal].visit < m_visit) {
        std::ranges::pop_heap(m_heap, std::greater());
        const auto site = static_cast<Site>(m_heap.back() & 0xFFFFU);
        m_heap.pop_back();
        ++expansions;
        for (int turn = 0; turn < directions; ++turn) {
            const Site next = m_board.next(site, turned(firstDirection, turn));
            Tile& tile = m_tiles[next];
            if (tile.visit == m_visit || (!m_board.isFree(next) && next != goal) ||
                (tile.users > 0 && pressure == prohibitive)) {
                continue;
            }
            tile.visit = m_visit;
            tile.parent = site;
            tile.cost =
                m_tiles[site].cost + (1 + tile.history) * (1 + pressure * static_cast<float>(tile.users));
            const int remaining =
                std::abs(tile.cell.row - target.row) + std::abs(tile.cell.column - target.column);
            const float estimate = tile.cost + static_cast<float>(remaining);
            m_heap.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(estimate)} << 32U |
                             static_cast<unsigned>(next));
            std::ranges::push_heap(m_heap, std::greater());
        }
    }
    m_lane.spend(expansions * workPerExpansion);
    if (m_tiles[goal].visit < m_visit) {
        return {};
    }
    Route route{goal};
    while (route.back() != start) {
        route.push_back(m_tiles[route.back()].parent);
    }
    return route;
}

} // namespace triptych::links::solver
