#pragma once

#include "core/links/puzzle.h"

#include <array>
#include <cstdint>
#include <vector>

namespace triptych::links::solver {

/// Indexes a board that has a ring of blocked cells round it, so that no neighbour needs a bounds check.
using Site = int;
/// A pair's path from its first end to its second, or nothing.
using Route = std::vector<Site>;
/// One route a pair.
using Routes = std::vector<Route>;
/// For each site, the bits of the directions in which it is linked.
using Links = std::vector<std::uint8_t>;

/// Directions count clockwise from up, so that `bitOf` gives a `Side`.
inline constexpr int directions = 4;
inline constexpr int rightward = 1;
inline constexpr int downward = 2;

[[nodiscard]] constexpr int turned(int direction, int quarters = 1) {
    return (direction + quarters) & 3;
}

[[nodiscard]] constexpr int reversed(int direction) {
    return direction ^ 2;
}

[[nodiscard]] constexpr unsigned bitOf(int direction) {
    return 1U << direction;
}

/// The links of a corner that opens between `direction` and the next one clockwise.
[[nodiscard]] constexpr unsigned cornerOf(int direction) {
    return bitOf(direction) | bitOf(turned(direction));
}

/// A puzzle as the methods see it. Any cell may be blocked, so a part of a board is also a board.
class Board {
public:
    static constexpr int free = -1;
    static constexpr int blocked = -2;

    /// The `closed` cells are blocked, but for the ends among them.
    Board(GridSize size, const std::vector<std::array<Cell, 2>>& pairs, const std::vector<Cell>& closed,
          std::vector<Wall> walls = {});
    explicit Board(const Puzzle& puzzle);

    /// The same, with these free cells blocked too.
    [[nodiscard]] Board without(const std::vector<Cell>& cells) const;

    [[nodiscard]] GridSize size() const { return m_size; }
    /// The length of an array that is indexed by site.
    [[nodiscard]] int siteCount() const { return static_cast<int>(m_content.size()); }
    /// The sites that are not blocked, in reading order.
    [[nodiscard]] const std::vector<Site>& openSites() const { return m_openSites; }
    [[nodiscard]] int area() const { return static_cast<int>(m_openSites.size()); }
    [[nodiscard]] int pairCount() const { return static_cast<int>(m_ends.size()); }
    [[nodiscard]] const std::array<Site, 2>& ends(int pair) const { return m_ends[pair]; }

    /// The pair that ends here, or `free`, or `blocked`.
    [[nodiscard]] int at(Site site) const { return m_content[site]; }
    [[nodiscard]] bool isFree(Site site) const { return at(site) == free; }
    [[nodiscard]] bool isEnd(Site site) const { return at(site) >= 0; }
    [[nodiscard]] bool isBlocked(Site site) const { return at(site) == blocked; }
    [[nodiscard]] bool isDark(Site site) const;
    [[nodiscard]] std::vector<Cell> blockedCells() const;
    [[nodiscard]] const std::vector<Wall>& walls() const { return m_walls; }
    [[nodiscard]] bool hasObstacles() const { return area() < m_size.area() || !m_walls.empty(); }
    /// The links that a path could use here: they meet no obstacle and join no two colours.
    [[nodiscard]] unsigned exits(Site site) const { return m_exits[site]; }
    [[nodiscard]] bool canLink(Site site, int direction) const {
        return (exits(site) & bitOf(direction)) != 0;
    }
    [[nodiscard]] bool isLinkable(Site from, Site to) const { return canLink(from, directionTo(from, to)); }
    /// Whether all four links are possible in the block of 2x2 cells that lies in both directions from here.
    [[nodiscard]] bool isOpenBlock(Site site, int along, int across) const {
        return canLink(site, along) && canLink(site, across) && canLink(next(site, along), across) &&
               canLink(next(site, across), along);
    }

    [[nodiscard]] Site next(Site site, int direction) const { return site + m_offsets[direction]; }
    /// The diagonal neighbour that lies inside `cornerOf(direction)`.
    [[nodiscard]] Site diagonal(Site site, int direction) const {
        return next(next(site, direction), turned(direction));
    }
    /// Gives `directions` if the two are not neighbours.
    [[nodiscard]] int directionTo(Site from, Site neighbour) const;
    [[nodiscard]] Site siteOf(Cell cell) const { return (cell.row + 1) * stride() + cell.column + 1; }
    [[nodiscard]] Cell cellOf(Site site) const { return {site / stride() - 1, site % stride() - 1}; }
    [[nodiscard]] int distance(Site from, Site to) const;
    [[nodiscard]] int spanOf(int pair) const { return distance(ends(pair)[0], ends(pair)[1]); }

    /// Adds a link, or removes it, at both of its sites.
    void toggle(Links& links, Site site, int direction) const {
        links[site] ^= bitOf(direction);
        links[next(site, direction)] ^= bitOf(reversed(direction));
    }
    /// Follows links from an end until they stop, or round a loop until just before `start`.
    [[nodiscard]] Route follow(const Links& links, Site start) const;
    [[nodiscard]] Routes routesOf(const Links& links) const;
    [[nodiscard]] Routes routesAlong(const std::vector<Path>& paths) const;
    [[nodiscard]] Links linksOf(const Routes& routes) const;
    [[nodiscard]] Path pathOf(const Route& route) const;
    [[nodiscard]] std::vector<Path> pathsOf(const Routes& routes) const;

private:
    [[nodiscard]] int stride() const { return m_offsets[downward]; }

    GridSize m_size;
    std::array<int, directions> m_offsets;
    std::vector<int> m_content;
    std::vector<Wall> m_walls;
    Links m_exits;
    std::vector<Site> m_openSites;
    std::vector<std::array<Site, 2>> m_ends;
};

[[nodiscard]] int joinedBy(const Routes& routes);
/// Pairs joined times cells covered. It orders answers as the score does.
[[nodiscard]] int meritOf(const Routes& routes);

} // namespace triptych::links::solver
