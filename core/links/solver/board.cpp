#include "core/links/solver/board.h"

#include "core/links/solver/proof.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace triptych::links::solver {
namespace {

std::vector<std::array<Cell, 2>> endsOf(const Puzzle& puzzle) {
    std::vector<std::array<Cell, 2>> ends(puzzle.pairs.size());
    std::ranges::transform(puzzle.pairs, ends.begin(), &Pair::ends);
    return ends;
}

} // namespace

Board::Board(GridSize size, const std::vector<std::array<Cell, 2>>& pairs, const std::vector<Cell>& closed,
             std::vector<Wall> walls)
    : m_size(size),
      m_offsets{-(size.columns + 2), 1, size.columns + 2, -1},
      m_content((size.rows + 2) * (size.columns + 2), blocked),
      m_walls(std::move(walls)),
      m_exits(m_content.size()) {
    for (int row = 0; row < size.rows; ++row) {
        std::fill_n(m_content.begin() + siteOf({row, 0}), size.columns, free);
    }
    for (const Cell cell : closed) {
        m_content[siteOf(cell)] = blocked;
    }
    for (const auto& [first, second] : pairs) {
        m_content[siteOf(first)] = m_content[siteOf(second)] = pairCount();
        m_ends.push_back({siteOf(first), siteOf(second)});
    }
    m_openSites.reserve(size.area());
    for (Site site = 0; site < siteCount(); ++site) {
        if (isBlocked(site)) {
            continue;
        }
        m_openSites.push_back(site);
        for (const int direction : {rightward, downward}) {
            const Site other = next(site, direction);
            if (!isBlocked(other) && (isFree(site) || isFree(other) || at(site) == at(other))) {
                toggle(m_exits, site, direction);
            }
        }
    }
    for (const auto& [cell, side] : m_walls) {
        if (const int direction = side == Right ? rightward : downward; canLink(siteOf(cell), direction)) {
            toggle(m_exits, siteOf(cell), direction);
        }
    }
}

Board::Board(const Puzzle& puzzle)
    : Board(puzzle.size, endsOf(puzzle), puzzle.obstacles.blockedCells(), puzzle.obstacles.walls()) {}

Board Board::without(const std::vector<Cell>& cells) const {
    std::vector<Cell> closed = blockedCells();
    closed.insert(closed.end(), cells.begin(), cells.end());
    std::vector<std::array<Cell, 2>> pairs(m_ends.size());
    std::ranges::transform(m_ends, pairs.begin(), [this](const auto& sites) {
        return std::array{cellOf(sites[0]), cellOf(sites[1])};
    });
    return {m_size, pairs, closed, m_walls};
}

bool Board::isDark(Site site) const {
    return links::isDark(cellOf(site));
}

std::vector<Cell> Board::blockedCells() const {
    std::vector<Cell> cells;
    for (int index = 0; std::ssize(cells) < m_size.area() - area(); ++index) {
        if (const Cell cell = m_size.cellAt(index); isBlocked(siteOf(cell))) {
            cells.push_back(cell);
        }
    }
    return cells;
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

int joinedBy(const Routes& routes) {
    return static_cast<int>(std::ranges::count_if(routes, [](const Route& route) { return !route.empty(); }));
}

int meritOf(const Routes& routes) {
    int covered = 0;
    for (const Route& route : routes) {
        covered += static_cast<int>(route.size());
    }
    return joinedBy(routes) * covered;
}

} // namespace triptych::links::solver
