#include "core/links/regions.h"

#include <algorithm>

namespace triptych::links {

Regions::Regions(const Puzzle& puzzle, const Owners& owners)
    : m_puzzle(&puzzle), m_size(puzzle.size), m_regions(m_size.area(), nobody) {
    const GridSize size = m_size;
    std::vector<Cell> waiting;
    waiting.reserve(size.area());
    const auto claim = [&](Cell cell, int region) {
        if (owners[size.indexOf(cell)] == nobody && at(cell) == nobody) {
            m_regions[size.indexOf(cell)] = region;
            waiting.push_back(cell);
        }
    };
    for (int index = 0; index < size.area(); ++index) {
        if (owners[index] != nobody || m_regions[index] != nobody || !puzzle.isPlayable(size.cellAt(index))) {
            continue;
        }
        const int region = count();
        m_firstCells.push_back(size.cellAt(index));
        claim(size.cellAt(index), region);
        while (!waiting.empty()) {
            const Cell cell = waiting.back();
            waiting.pop_back();
            for (const Side side : allSides) {
                if (puzzle.canLink(cell, side)) {
                    claim(neighbour(cell, side), region);
                }
            }
        }
    }
}

int Regions::at(Cell cell) const {
    return m_size.contains(cell) ? m_regions[m_size.indexOf(cell)] : nobody;
}

std::vector<Cell> Regions::cellsOf(int region) const {
    std::vector<Cell> cells;
    for (int index = 0; index < m_size.area(); ++index) {
        if (m_regions[index] == region) {
            cells.push_back(m_size.cellAt(index));
        }
    }
    return cells;
}

bool Regions::touches(Cell cell, int region) const {
    return std::ranges::any_of(allSides, [&](Side side) {
        return at(neighbour(cell, side)) == region && m_puzzle->canLink(cell, side);
    });
}

bool Regions::connect(Cell a, Cell b) const {
    return m_puzzle->canLink(a, b) || std::ranges::any_of(allSides, [&](Side side) {
               const int region = at(neighbour(a, side));
               return region != nobody && m_puzzle->canLink(a, side) && touches(b, region);
           });
}

} // namespace triptych::links
