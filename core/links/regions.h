#pragma once

#include "core/links/puzzle.h"

#include <vector>

namespace triptych::links {

/// For each cell, row by row, the index of the pair whose end or path is there, or `nobody`.
using Owners = std::vector<int>;
inline constexpr int nobody = -1;

/// The connected areas of free cells, numbered from zero.
class Regions {
public:
    /// The puzzle must outlive this.
    Regions(const Puzzle& puzzle, const Owners& owners);

    [[nodiscard]] int count() const { return static_cast<int>(m_firstCells.size()); }
    /// `nobody` for a cell that is taken, blocked or off the board.
    [[nodiscard]] int at(Cell cell) const;
    [[nodiscard]] Cell firstCellOf(int region) const { return m_firstCells[region]; }
    [[nodiscard]] std::vector<Cell> cellsOf(int region) const;
    [[nodiscard]] bool touches(Cell cell, int region) const;
    /// Whether the two cells can be linked, or free cells lead from one to the other.
    [[nodiscard]] bool connect(Cell a, Cell b) const;

private:
    const Puzzle* m_puzzle;
    GridSize m_size;
    std::vector<int> m_regions;
    std::vector<Cell> m_firstCells;
};

} // namespace triptych::links
