#include "core/links/random_cover.h"

#include "core/links/scoring.h"

#include <algorithm>
#include <string>
#include <utility>

namespace triptych::links {
namespace {

/// Bounds the cells copied in one spell of moves, for large boards with few pairs.
constexpr int maxCellsMoved = 30'000'000;

} // namespace

RandomCover::RandomCover(GridSize size, std::uint64_t seed, std::stop_token stop)
    : m_board(size, {}, {}), m_random(seed), m_stop(std::move(stop)), m_owner(m_board.siteCount(), -1) {
    m_routes.resize(size.area() / 2);
    for (int index = 0; index < size.area(); ++index) {
        Cell cell = size.cellAt(index);
        cell.column = cell.row % 2 == 0 ? cell.column : size.columns - 1 - cell.column;
        const int path = std::min(index / 2, count() - 1);
        m_routes[path].push_back(m_board.siteOf(cell));
        m_owner[m_board.siteOf(cell)] = path;
    }
}

void RandomCover::reshape(int pairs, Style style, int movesPerCell) {
    m_pairs = pairs;
    std::int64_t cellsMoved = 0;
    for (int move = 0;
         move < movesPerCell * m_board.area() && cellsMoved < maxCellsMoved && !m_stop.stop_requested();
         ++move) {
        cellsMoved += tryMove(style);
    }
}

void RandomCover::insistOn(int pairs) {
    m_pairs = pairs;
    for (int move = 0; count() > pairs && !m_stop.stop_requested(); ++move) {
        tryMove(move % 8 == 0 || move > m_board.area() ? Style::Loose : Style::Tight);
    }
}

void RandomCover::blockCells(int cells, Style style) {
    constexpr int movesBetween = 200;
    for (; cells > 0 && !m_stop.stop_requested(); --cells) {
        // The longer of two random paths gives the cell, or the longest of all if that one has none to spare.
        const int first = m_random.below(count());
        const int second = m_random.below(count());
        solver::Route* route = &m_routes[m_routes[first].size() > m_routes[second].size() ? first : second];
        if (route->size() <= 3) {
            route = &*std::ranges::max_element(m_routes, {}, &solver::Route::size);
        }
        if (route->size() == 2) {
            return;
        }
        m_blocked.setBlocked(m_board.cellOf(route->back()));
        m_owner[route->back()] = -1;
        route->pop_back();
        for (int move = 0; move < movesBetween; ++move) {
            tryMove(style);
        }
    }
}

Generated RandomCover::generated(int walls) const {
    const GridSize size = m_board.size();
    Generated result = boardCoveredBy(size, m_board.pathsOf(m_routes), m_blocked);
    if (walls == 0) {
        return result;
    }
    const Answer links = answerFrom(size, result.paths);
    std::vector<Wall> places;
    for (int index = 0; index < size.area(); ++index) {
        for (const Side side : {Right, Down}) {
            if ((links[index] & side) == 0 && result.puzzle.canLink(size.cellAt(index), side)) {
                places.push_back({size.cellAt(index), side});
            }
        }
    }
    Random(m_random).shuffle(places);
    places.resize(std::min<std::size_t>(places.size(), walls));
    for (const Wall& wall : places) {
        result.puzzle.obstacles.setWall(wall.cell, wall.side);
    }
    return result;
}

int RandomCover::tryMove(Style style) {
    const int taker = m_random.below(count());
    solver::Route& route = m_routes[taker];
    if (m_random.below(2) == 0) {
        std::ranges::reverse(route);
    }
    const solver::Site site = m_board.next(route.back(), m_random.below(solver::directions));
    const int giver = m_owner[site];
    const auto handled = static_cast<int>(route.size());
    if (giver == taker && style == Style::Loose) {
        std::reverse(std::ranges::find(route, site) + 1, route.end());
    } else if (giver >= 0 && giver != taker) {
        takeTail(taker, giver, site, style);
    }
    return handled;
}

void RandomCover::takeTail(int taker, int giver, solver::Site site, Style style) {
    solver::Route& rest = m_routes[giver];
    if (m_random.below(2) == 0) {
        std::ranges::reverse(rest);
    }
    const std::span tail(std::ranges::find(rest, site), rest.end());
    const std::size_t left = rest.size() - tail.size();
    // Once there are few enough paths, none may become a mere domino.
    const bool fits = count() > m_pairs ? left != 1 : left >= 3;
    if (!fits || (style == Style::Tight && contacts(tail, taker) > 1)) {
        return;
    }
    for (const solver::Site taken : tail) {
        m_routes[taker].push_back(taken);
        m_owner[taken] = taker;
    }
    rest.resize(left);
    if (rest.empty()) {
        std::swap(rest, m_routes.back());
        for (const solver::Site moved : rest) {
            m_owner[moved] = giver;
        }
        m_routes.pop_back();
    }
}

int RandomCover::contacts(std::span<const solver::Site> sites, int path) const {
    int contacts = 0;
    for (const solver::Site site : sites) {
        for (int direction = 0; direction < solver::directions; ++direction) {
            contacts += m_owner[m_board.next(site, direction)] == path ? 1 : 0;
        }
    }
    return contacts;
}

Generated boardCoveredBy(GridSize size, std::vector<Path> paths, Obstacles obstacles) {
    constexpr std::size_t letters = 26;
    for (Path& path : paths) {
        if (path.back() < path.front()) {
            std::ranges::reverse(path);
        }
    }
    std::ranges::sort(paths);
    Puzzle puzzle{size, {}, std::move(obstacles)};
    for (const Path& path : paths) {
        const std::size_t index = puzzle.pairs.size();
        puzzle.pairs.push_back({paths.size() <= letters ? std::string(1, static_cast<char>('A' + index))
                                                        : std::to_string(index + 1),
                                {path.front(), path.back()}});
    }
    return {std::move(puzzle), std::move(paths)};
}

} // namespace triptych::links
