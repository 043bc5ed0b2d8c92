#include "core/links/solver/board.h"

#include "core/links/solver/proof.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace triptych::links::solver {
namespace {

std::vector<std::array<Cell, 2>> endsOf(const Puzzle& puzzle) {
    std::vector<std::array<Cell, 2>> ends(puzzle.pairs.size());
    std::ranges::transform(puzzle.pairs, ends.begin(), &Pair::ends);
    return ends;
}

} // namespace

Board::Board(GridSize size, const std::vector<std::array<Cell, 2>>& pairs, const std::vector<Cell>& walls)
    : m_size(size),
      m_offsets{-(size.columns + 2), 1, size.columns + 2, -1},
      m_content((size.rows + 2) * (size.columns + 2), wall) {
    for (int index = 0; index < size.area(); ++index) {
        m_content[siteOf(size.cellAt(index))] = free;
    }
    for (const Cell cell : walls) {
        m_content[siteOf(cell)] = wall;
    }
    for (const auto& [first, second] : pairs) {
        m_content[siteOf(first)] = m_content[siteOf(second)] = pairCount();
        m_ends.push_back({siteOf(first), siteOf(second)});
    }
    for (Site site = 0; site < siteCount(); ++site) {
        if (at(site) != wall) {
            m_openSites.push_back(site);
        }
    }
}

Board::Board(const Puzzle& puzzle) : Board(puzzle.size, endsOf(puzzle), {}) {}

bool Board::isDark(Site site) const {
    return links::isDark(cellOf(site));
}

bool Board::canLink(Site site, int direction) const {
    const int here = at(site);
    if (here == wall) {
        return false;
    }
    const int there = at(next(site, direction));
    return there != wall && (here == free || there == free || here == there);
}

int Board::directionTo(Site from, Site neighbour) const {
    return static_cast<int>(std::ranges::find(m_offsets, neighbour - from) - m_offsets.begin());
}

int Board::distance(Site from, Site to) const {
    const Cell apart = cellOf(from) - cellOf(to);
    return std::abs(apart.row) + std::abs(apart.column);
}

Route Board::follow(const Links& links, Site start) const {
    Route route{start};
    for (unsigned onward = links[start]; onward != 0;) {
        const int direction = std::countr_zero(onward);
        const Site site = next(route.back(), direction);
        if (site == start) {
            break;
        }
        route.push_back(site);
        onward = links[site] ^ bitOf(reversed(direction));
    }
    return route;
}

Routes Board::routesOf(const Links& links) const {
    Routes routes(pairCount());
    for (int pair = 0; pair < pairCount(); ++pair) {
        if (links[ends(pair)[0]] != 0) {
            routes[pair] = follow(links, ends(pair)[0]);
        }
    }
    return routes;
}

Routes Board::routesAlong(const std::vector<Path>& paths) const {
    Routes routes;
    for (const Path& path : paths) {
        std::ranges::transform(path, routes.emplace_back(path.size()).begin(),
                               [this](Cell cell) { return siteOf(cell); });
    }
    return routes;
}

Links Board::linksOf(const Routes& routes) const {
    Links links(siteCount());
    for (const Route& route : routes) {
        for (std::size_t step = 1; step < route.size(); ++step) {
            toggle(links, route[step - 1], directionTo(route[step - 1], route[step]));
        }
    }
    return links;
}

Path Board::pathOf(const Route& route) const {
    Path path(route.size());
    std::ranges::transform(route, path.begin(), [this](Site site) { return cellOf(site); });
    return path;
}

std::vector<Path> Board::pathsOf(const Routes& routes) const {
    std::vector<Path> paths(routes.size());
    std::ranges::transform(routes, paths.begin(), [this](const Route& route) { return pathOf(route); });
    return paths;
}

int meritOf(const Routes& routes) {
    int joined = 0;
    int covered = 0;
    for (const Route& route : routes) {
        joined += route.empty() ? 0 : 1;
        covered += static_cast<int>(route.size());
    }
    return joined * covered;
}

} // namespace triptych::links::solver
