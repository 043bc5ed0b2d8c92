#include "core/links/solver/routing/route_finder.h"

#include <algorithm>

namespace triptych::links::solver {

RouteFinder::RouteFinder(Lane& lane) : m_lane(lane), m_board(lane.board()), m_visits(m_board.siteCount()) {
    for (const Site site : m_board.openSites()) {
        m_visits[site].cell = m_board.cellOf(site);
    }
}

void RouteFinder::begin(Site start) {
    // Visits are told apart by their search's number, so that nothing is cleared until the numbers run out.
    if (m_search == std::numeric_limits<int>::max()) {
        m_search = 0;
        for (Visit& visit : m_visits) {
            visit.search = 0;
        }
    }
    m_visits[start].cost = 0;
    m_visits[start].search = ++m_search;
    m_queue.clear();
    m_queue.push(0, start);
}

Route RouteFinder::routeTo(int pair, Site goal) const {
    Route route{goal};
    do {
        route.push_back(m_visits[route.back()].parent);
    } while (m_board.isFree(route.back()));
    if (goal != m_board.ends(pair)[0]) {
        std::ranges::reverse(route);
    }
    return route;
}

} // namespace triptych::links::solver
