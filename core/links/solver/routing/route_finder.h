#pragma once

#include "core/links/solver/race/search.h"
#include "core/links/solver/routing/cost_queue.h"

#include <cstdlib>
#include <limits>
#include <vector>

namespace triptych::links::solver {

/// A* from one end of a pair to the other, over free cells, at prices that the caller sets.
class RouteFinder {
public:
    static constexpr float barred = std::numeric_limits<float>::max();

    explicit RouteFinder(Lane& lane);

    /// `costAfter(cost, from, to)` adds the price of a step, 1 or more, or gives `barred`. The first way into
    /// a cell is kept. Gives nothing if no route is found within the budget.
    template <typename CostAfter>
    [[nodiscard]] Route cheapest(int pair, CostAfter costAfter, float budget = barred) {
        const int startEnd = m_lane.random().below(2);
        const Site goal = m_board.ends(pair)[1 - startEnd];
        const Cell target = m_visits[goal].cell;
        begin(m_board.ends(pair)[startEnd]);
        Work expansions = 1;
        for (; !m_queue.isEmpty() && !isReached(goal); ++expansions) {
            const Site site = m_queue.pop();
            for (int direction = 0; direction < directions; ++direction) {
                const Site next = m_board.next(site, direction);
                if (!m_board.canLink(site, direction) || isReached(next) ||
                    (!m_board.isFree(next) && next != goal)) {
                    continue;
                }
                Visit& visit = m_visits[next];
                const float cost = costAfter(m_visits[site].cost, site, next);
                const auto left = static_cast<float>(std::abs(visit.cell.row - target.row) +
                                                     std::abs(visit.cell.column - target.column));
                if (cost + left < budget) {
                    visit = {visit.cell, cost, m_search, site};
                    m_queue.push(cost + greed * left, next);
                }
            }
        }
        m_lane.spend(expansions * workPerExpansion);
        return isReached(goal) ? routeTo(pair, goal) : Route();
    }

private:
    /// Overstating the distance left gives slightly dearer routes, much sooner.
    static constexpr float greed = 1.3F;
    static constexpr Work workPerExpansion = 55;

    struct Visit {
        Cell cell;
        float cost = 0;
        int search = 0;
        Site parent = 0;
    };

    void begin(Site start);
    [[nodiscard]] bool isReached(Site site) const { return m_visits[site].search == m_search; }
    [[nodiscard]] Route routeTo(int pair, Site goal) const;

    Lane& m_lane;
    const Board& m_board;
    std::vector<Visit> m_visits;
    CostQueue m_queue;
    int m_search = 0;
};

} // namespace triptych::links::solver
