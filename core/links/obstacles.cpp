#include "core/links/obstacles.h"

#include <algorithm>
#include <cassert>

namespace triptych::links {

std::vector<Cell> Obstacles::blockedCells() const {
    std::vector<Cell> cells;
    for (int index = 0; index < m_extent.area(); ++index) {
        if ((m_flags[index] & blockedFlag) != 0) {
            cells.push_back(m_extent.cellAt(index));
        }
    }
    return cells;
}

std::vector<Wall> Obstacles::walls() const {
    std::vector<Wall> found;
    for (int index = 0; index < m_extent.area(); ++index) {
        for (const Side side : {Right, Down}) {
            if ((m_flags[index] & side) != 0) {
                found.push_back({m_extent.cellAt(index), side});
            }
        }
    }
    return found;
}

void Obstacles::setBlocked(Cell cell, bool blocked) {
    m_blockedCount += setFlag(cell, blockedFlag, blocked);
}

void Obstacles::setWall(Cell cell, Side side, bool present) {
    const Wall wall = Wall::at(cell, side);
    m_wallCount += setFlag(wall.cell, wall.side, present);
}

int Obstacles::setFlag(Cell cell, unsigned flag, bool on) {
    assert(cell.row >= 0 && cell.column >= 0);
    if (((flagsAt(cell) & flag) != 0) == on) {
        return 0;
    }
    if (!m_extent.contains(cell)) {
        growToInclude(cell);
    }
    m_flags[m_extent.indexOf(cell)] ^= flag;
    return on ? 1 : -1;
}

void Obstacles::growToInclude(Cell cell) {
    const GridSize extent{std::max(m_extent.rows, cell.row + 1), std::max(m_extent.columns, cell.column + 1)};
    std::vector<std::uint8_t> flags(extent.area());
    for (int row = 0; row < m_extent.rows; ++row) {
        std::copy_n(m_flags.begin() + m_extent.indexOf({row, 0}), m_extent.columns,
                    flags.begin() + extent.indexOf({row, 0}));
    }
    m_extent = extent;
    m_flags = std::move(flags);
}

} // namespace triptych::links
