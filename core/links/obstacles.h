#pragma once

#include "core/links/side.h"

#include <cstdint>
#include <vector>

namespace triptych::links {

/// A wall between two neighbouring cells, named from the upper or left one.
struct Wall {
    Cell cell;
    /// `Right` or `Down`.
    Side side = Right;

    /// The wall on any side of a cell.
    [[nodiscard]] static constexpr Wall at(Cell from, Side towards) {
        return towards == Right || towards == Down ? Wall{from, towards}
                                                   : Wall{neighbour(from, towards), opposite(towards)};
    }

    friend constexpr auto operator<=>(const Wall&, const Wall&) = default;
};

/// A board's blocked cells and walls. Queries take constant time, and accept any cell. A board without
/// obstacles allocates nothing.
class Obstacles {
public:
    [[nodiscard]] bool empty() const { return m_blockedCount == 0 && m_wallCount == 0; }
    [[nodiscard]] int blockedCount() const { return m_blockedCount; }
    [[nodiscard]] int wallCount() const { return m_wallCount; }

    [[nodiscard]] bool isBlocked(Cell cell) const { return (flagsAt(cell) & blockedFlag) != 0; }
    [[nodiscard]] bool hasWall(Cell cell, Side side) const {
        const Wall wall = Wall::at(cell, side);
        return (flagsAt(wall.cell) & wall.side) != 0;
    }

    /// In reading order.
    [[nodiscard]] std::vector<Cell> blockedCells() const;
    /// In reading order.
    [[nodiscard]] std::vector<Wall> walls() const;

    /// The cell must be on the board.
    void setBlocked(Cell cell, bool blocked = true);
    /// The cell and its neighbour on that side must be on the board.
    void setWall(Cell cell, Side side, bool present = true);

    friend bool operator==(const Obstacles& a, const Obstacles& b) {
        return a.blockedCells() == b.blockedCells() && a.walls() == b.walls();
    }

private:
    static constexpr unsigned blockedFlag = 1;

    [[nodiscard]] unsigned flagsAt(Cell cell) const {
        return m_extent.contains(cell) ? m_flags[m_extent.indexOf(cell)] : 0U;
    }
    /// Returns the change in the number of such flags: -1, 0 or 1.
    int setFlag(Cell cell, unsigned flag, bool on);
    void growToInclude(Cell cell);

    /// The part of the board that `m_flags` covers. It grows on demand.
    GridSize m_extent;
    /// For each cell, a sum of `blockedFlag`, `Right` and `Down`.
    std::vector<std::uint8_t> m_flags;
    int m_blockedCount = 0;
    int m_wallCount = 0;
};

} // namespace triptych::links
