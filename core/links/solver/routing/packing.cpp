#include "core/links/solver/routing/packing.h"

#include "core/links/solver/filling/filler.h"
#include "core/links/solver/routing/route_finder.h"

#include <cmath>
#include <utility>

namespace triptych::links::solver {
namespace {

// Lengths and prices are in sides of the board.
constexpr float packingTemperature = 1.5F;
constexpr float greatestToll = 2.4F;
constexpr float longestDetour = 4;

constexpr float tollsInBudget = 2.5F;
constexpr int packingOverFillingWork = 3;
constexpr int vacant = -1;
constexpr Work workPerCellLaid = 6;

class Packing final : public Search {
public:
    explicit Packing(Lane& lane)
        : m_lane(lane),
          m_board(lane.board()),
          m_recorder(lane.newRecorder()),
          m_finder(lane),
          m_side(std::sqrt(static_cast<float>(m_board.area()))),
          m_pairs(joinableClosestFirst(m_board, lane.survey())),
          m_routes(m_board.pairCount()),
          m_owners(m_board.siteCount(), vacant) {}

    [[nodiscard]] bool takeTurn() override {
        const int pairCount = static_cast<int>(m_pairs.size());
        if (pairCount == 0) {
            return false;
        }
        const Work before = m_lane.spent();
        if (m_pairsTried < pairCount) {
            const int pair = m_pairs[m_pairsTried++];
            if (join(pair)) {
                m_recorder.note(ReplayEventKind::Fitted, pair, 0, m_routes);
            }
            return true;
        }
        tryPushing(m_pairs[m_lane.random().below(pairCount)]);
        if (m_workUntilOffer -= m_lane.spent() - before; m_workUntilOffer <= 0) {
            offer();
        }
        return true;
    }

private:
    struct Lifted {
        int pair;
        Route route;
    };

    /// No pair is ever given up for nothing. A swap of one for another is kept if the paths grow little
    /// longer.
    void tryPushing(int pair) {
        const int joinedBefore = m_joined;
        const float lengthAllowed =
            static_cast<float>(m_length) -
            packingTemperature * m_side * static_cast<float>(std::log(double{m_lane.random().fraction()}));
        std::vector<Lifted> lifted = pushThrough(pair);
        int waiting = static_cast<int>(lifted.size()) - 1;
        for (const Lifted& other : lifted) {
            if (other.pair != pair && m_joined + waiting-- >= joinedBefore) {
                join(other.pair);
            }
        }
        if (m_joined < joinedBefore ||
            (m_joined == joinedBefore && static_cast<float>(m_length) > lengthAllowed)) {
            putBack(std::move(lifted));
        } else if (!m_routes[pair].empty()) {
            m_recorder.note(lifted.size() > 1 ? ReplayEventKind::PushedThrough : ReplayEventKind::Fitted,
                            pair, 0, m_routes);
        }
    }

    /// Lays the pair again, at a toll for each path that it runs into. Gives all that was lifted, shuffled.
    [[nodiscard]] std::vector<Lifted> pushThrough(int pair) {
        std::vector<Lifted> lifted{{pair, lift(pair)}};
        const float toll = greatestToll * m_side * m_lane.random().fraction();
        const auto costAfter = [&](float cost, Site from, Site to) {
            if (m_owners[to] == vacant) {
                return cost + 1;
            }
            return cost + 1 + (m_owners[to] == m_owners[from] ? 1 : toll);
        };
        const float budget =
            static_cast<float>(m_board.spanOf(pair)) + longestDetour * m_side + tollsInBudget * toll;
        Route route = m_finder.cheapest(pair, costAfter, budget);
        for (const Site site : route) {
            if (const int owner = m_owners[site]; owner != vacant) {
                lifted.push_back({owner, lift(owner)});
            }
        }
        lay(pair, std::move(route));
        m_lane.random().shuffle(lifted);
        return lifted;
    }

    void putBack(std::vector<Lifted> lifted) {
        for (const Lifted& former : lifted) {
            lift(former.pair);
        }
        for (Lifted& former : lifted) {
            lay(former.pair, std::move(former.route));
        }
    }

    bool join(int pair) {
        lay(pair, m_finder.cheapest(pair, [this](float cost, Site /*from*/, Site to) {
            return m_owners[to] == vacant ? cost + 1 : RouteFinder::barred;
        }));
        return !m_routes[pair].empty();
    }

    void lay(int pair, Route route) {
        for (const Site site : route) {
            m_owners[site] = pair;
        }
        m_length += static_cast<int>(route.size());
        m_joined += route.empty() ? 0 : 1;
        m_lane.spend(std::ssize(route) * workPerCellLaid);
        m_routes[pair] = std::move(route);
    }

    Route lift(int pair) {
        for (const Site site : m_routes[pair]) {
            m_owners[site] = vacant;
        }
        m_length -= static_cast<int>(m_routes[pair].size());
        m_joined -= m_routes[pair].empty() ? 0 : 1;
        return std::exchange(m_routes[pair], {});
    }

    void offer() {
        const Work before = m_lane.spent();
        Recorder branch = m_recorder;
        m_lane.offer(fill(m_lane, branch, m_routes, Effort::forAttempt(1)).routes, Method::Packing, branch);
        m_workUntilOffer = (m_lane.spent() - before) * packingOverFillingWork;
    }

    Lane& m_lane;
    const Board& m_board;
    Recorder m_recorder;
    RouteFinder m_finder;
    float m_side;
    std::vector<int> m_pairs;
    int m_pairsTried = 0;
    Routes m_routes;
    std::vector<int> m_owners;
    int m_length = 0;
    int m_joined = 0;
    Work m_workUntilOffer = 0;
};

} // namespace

std::unique_ptr<Search> makePacking(Lane& lane) {
    return std::make_unique<Packing>(lane);
}

} // namespace triptych::links::solver
