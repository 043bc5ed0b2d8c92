#include "core/links/solver/routing/router.h"

#include <algorithm>
#include <utility>

namespace triptych::links::solver {
namespace {

constexpr float historyGain = 0.3F;
constexpr float historyDecay = 0.995F;
constexpr float grudgeGrowth = 1.1F;
constexpr float grudgeDecay = 0.99F;
constexpr float leastGrudge = 0.1F;
constexpr float greatestGrudge = 1e6F;
/// A path that shares no cell is still rerouted once in so many rounds, to make room.
constexpr int roundsAtRest = 3;
constexpr Work workPerTile = 4;

} // namespace

Router::Router(Lane& lane, Recorder& recorder)
    : m_lane(lane), m_board(lane.board()), m_recorder(recorder), m_finder(lane) {}

void Router::reset(std::vector<int> pairs) {
    m_pairs = std::move(pairs);
    m_routes.assign(m_board.pairCount(), {});
    m_grudges.assign(m_board.pairCount(), {});
    m_tiles.assign(m_board.siteCount(), {});
    m_round = m_overuse = 0;
}

bool Router::negotiate() {
    m_lane.random().shuffle(m_pairs);
    for (const int pair : m_pairs) {
        if (!m_lane.spend(0)) {
            return false;
        }
        if (m_round > 0 && m_overuse == 0) {
            return true;
        }
        if (m_round == 0 || sharedCells(pair) > 0 || m_lane.random().below(roundsAtRest) == 0) {
            reroute(pair);
        }
    }
    ++m_round;
    raisePrices();
    return m_overuse == 0;
}

void Router::reroute(int pair) {
    const Route before = lift(pair);
    const auto chargeGrudges = [&](bool isOn) {
        for (const Grudge& grudge : m_grudges[pair]) {
            for (const Site site : m_routes[grudge.rival]) {
                m_tiles[site].surcharge = isOn ? m_tiles[site].surcharge + grudge.price : 0;
            }
            m_lane.spend(std::ssize(m_routes[grudge.rival]) * workPerTile / 2);
        }
    };
    chargeGrudges(true);
    lay(pair, cheapestRoute(pair, Sharing::Priced));
    chargeGrudges(false);
    if (before != m_routes[pair]) {
        m_recorder.note(before.empty() ? ReplayEventKind::Routed : ReplayEventKind::GaveWay, pair, 0,
                        m_routes);
    }
}

void Router::raisePrices() {
    for (Tile& tile : m_tiles) {
        tile.history = tile.history * historyDecay + (tile.users > 1 ? historyGain : 0);
    }
    for (const int pair : m_pairs) {
        std::vector<Grudge>& grudges = m_grudges[pair];
        for (const Site site : m_routes[pair]) {
            if (m_tiles[site].users != 2) {
                continue;
            }
            const int rival = m_tiles[site].sumOfUsers - pair;
            if (const auto grudge = std::ranges::find(grudges, rival, &Grudge::rival);
                grudge != grudges.end()) {
                grudge->lastRound = m_round;
            } else {
                grudges.push_back({rival, 0, m_round});
            }
        }
        for (auto& [rival, price, lastRound] : grudges) {
            price = lastRound == m_round ? std::min(price * grudgeGrowth + 1, greatestGrudge)
                                         : price * grudgeDecay;
        }
        std::erase_if(grudges, [](const Grudge& grudge) { return grudge.price < leastGrudge; });
    }
    m_lane.spend(m_board.area() * workPerTile);
}

Routes Router::disjointRoutes() {
    const Routes negotiated = m_routes;
    std::vector<int> shared(m_board.pairCount());
    for (const int pair : m_pairs) {
        shared[pair] = sharedCells(pair);
    }
    std::vector<int> offenders = m_pairs;
    std::ranges::sort(offenders, {}, [&](int pair) { return std::pair(-shared[pair], pair); });
    for (const int pair : offenders) {
        if (sharedCells(pair) > 0) {
            lift(pair);
        }
    }
    for (const int pair : joinableClosestFirst(m_board, m_lane.survey())) {
        if (m_routes[pair].empty() && m_lane.spend(0)) {
            lay(pair, cheapestRoute(pair, Sharing::Forbidden));
        }
    }
    Routes disjoint(m_board.pairCount());
    for (int pair = 0; pair < m_board.pairCount(); ++pair) {
        disjoint[pair] = lift(pair);
        lay(pair, negotiated[pair]);
    }
    return disjoint;
}

void Router::lay(int pair, Route route) {
    for (const Site site : route) {
        m_overuse += m_tiles[site].users++ > 0 ? 1 : 0;
        m_tiles[site].sumOfUsers += pair;
    }
    m_routes[pair] = std::move(route);
}

Route Router::lift(int pair) {
    for (const Site site : m_routes[pair]) {
        m_overuse -= --m_tiles[site].users > 0 ? 1 : 0;
        m_tiles[site].sumOfUsers -= pair;
    }
    return std::exchange(m_routes[pair], {});
}

int Router::sharedCells(int pair) const {
    return static_cast<int>(
        std::ranges::count_if(m_routes[pair], [this](Site site) { return m_tiles[site].users > 1; }));
}

Route Router::cheapestRoute(int pair, Sharing sharing) {
    return m_finder.cheapest(pair, [&](float cost, Site /*from*/, Site to) {
        const Tile& tile = m_tiles[to];
        if (tile.users > 0 && sharing == Sharing::Forbidden) {
            return RouteFinder::barred;
        }
        return cost + (1 + tile.history) * static_cast<float>(1 + tile.users) + tile.surcharge;
    });
}

} // namespace triptych::links::solver
