#include "core/links/solver/bands/dams.h"

#include "core/links/solver/bands/cut_finder.h"

#include <queue>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <limits>

namespace triptych::links::solver {
namespace {

constexpr Work workPerCellFlooded = 100;
constexpr int tollSpread = 8;

/// The cells that a chess king passes between two points, which are given in half cells.
Route sitesAlong(const Board& board, Cell from, Cell to) {
    const bool isSteep = std::abs(to.row - from.row) > std::abs(to.column - from.column);
    const auto turn = [isSteep](Cell point) { return isSteep ? point : Cell{point.column, point.row}; };
    const auto [first, last] = std::minmax({turn(from), turn(to)});
    const Cell span = last - first;
    Route sites;
    for (int row = (first.row + 2) / 2; 2 * row < last.row; ++row) {
        const int column =
            ((first.column + 1) * span.row + (2 * row - first.row) * span.column) / (2 * span.row);
        if (const Cell cell = turn({row, column}); board.size().contains(cell)) {
            sites.push_back(board.siteOf(cell));
        }
    }
    return sites;
}

/// Over free cells, paying each one's toll. Empty if no goal can be reached.
Route cheapestWay(const Board& board, const std::vector<int>& tolls, Site start,
                  const std::vector<Site>& goals) {
    using Entry = std::pair<int, Site>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<Site> parents(board.siteCount());
    parents[start] = start;
    for (queue.emplace(0, start); !queue.empty();) {
        const auto [cost, site] = queue.top();
        queue.pop();
        if (std::ranges::find(goals, site) != goals.end()) {
            Route way{site};
            while (way.back() != start) {
                way.push_back(parents[way.back()]);
            }
            return way;
        }
        for (int direction = 0; direction < directions; ++direction) {
            if (const Site next = board.next(site, direction);
                board.canLink(site, direction) && board.isFree(next) && parents[next] == 0) {
                parents[next] = site;
                queue.emplace(cost + tolls[next], next);
            }
        }
    }
    return {};
}

} // namespace

std::vector<Cut> Dams::between(const Sketch& sketch, Site hole, const std::vector<Site>& holes) {
    Work work = m_board.area() * workPerCellFlooded;
    std::vector<Cut> dams = findFullCuts(sketch, work);
    m_lane.spend(work);
    const auto sitesOf = [&](const Cut& dam) {
        return sitesAlong(m_board, sketch.mesh().point(dam.from), sketch.mesh().point(dam.to));
    };
    std::vector<int> tolls(m_board.siteCount());
    for (const Cut& dam : dams) {
        const int toll =
            (1 + m_timesNamed[{dam.from, dam.to}]) * m_lane.random().between(tollSpread / 2, tollSpread);
        for (const Site site : sitesOf(dam)) {
            tolls[site] += toll;
        }
    }
    std::vector<Site> partners = holes;
    std::erase_if(partners, [&](Site other) { return m_board.isDark(other) == m_board.isDark(hole); });
    Route way = cheapestWay(m_board, tolls, hole, partners);
    std::ranges::sort(way);
    std::erase_if(dams, [&](const Cut& dam) {
        return std::ranges::none_of(sitesOf(dam),
                                    [&](Site site) { return std::ranges::binary_search(way, site); });
    });
    for (const Cut& dam : dams) {
        ++m_timesNamed[{dam.from, dam.to}];
    }
    return dams;
}

} // namespace triptych::links::solver
