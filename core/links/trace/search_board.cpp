#include "core/links/trace/search_board.h"

#include "core/links/drawing.h"
#include "core/links/scoring.h"

#include <algorithm>

namespace triptych::links {

SearchBoard::SearchBoard(const Puzzle& puzzle)
    : m_puzzle(std::make_shared<const Puzzle>(puzzle)), m_size(puzzle.size), m_owners(ownersOfEnds(puzzle)) {
    m_halves.reserve(puzzle.pairs.size());
    for (const Pair& pair : puzzle.pairs) {
        m_halves.push_back({Path{pair.ends[0]}, Path{pair.ends[1]}});
    }
}

std::vector<Cell> SearchBoard::freeCells() const {
    std::vector<Cell> cells;
    for (int index = 0; index < m_size.area(); ++index) {
        if (isFree(m_size.cellAt(index))) {
            cells.push_back(m_size.cellAt(index));
        }
    }
    return cells;
}

Answer SearchBoard::answer() const {
    std::vector<Path> paths;
    for (const auto& halves : m_halves) {
        paths.insert(paths.end(), halves.begin(), halves.end());
    }
    return answerFrom(m_size, paths);
}

int SearchBoard::merit() const {
    int pairs = 0;
    int cells = 0;
    for (int pair = 0; pair < pairCount(); ++pair) {
        if (isJoined(pair)) {
            ++pairs;
            cells += static_cast<int>(m_halves[pair][0].size() + m_halves[pair][1].size()) - 1;
        }
    }
    return pairs * cells;
}

Ways SearchBoard::exitsOf(Cell cell) const {
    Ways exits;
    for (const Side side : allSides) {
        const Cell next = neighbour(cell, side);
        if ((isFree(next) || isOpenTip(next)) && m_puzzle->canLink(cell, side)) {
            exits.cells[exits.count++] = next;
        }
    }
    return exits;
}

Ways SearchBoard::waysOf(Half half) const {
    Ways ways;
    for (const Side side : allSides) {
        const Cell cell = neighbour(tipOf(half), side);
        if ((isFree(cell) || cell == tipOf(half.partner())) && m_puzzle->canLink(tipOf(half), side)) {
            ways.cells[ways.count++] = cell;
        }
    }
    return ways;
}

std::optional<Half> SearchBoard::tightestHalf() const {
    std::optional<Half> tightest;
    int fewest = 0;
    for (int pair = 0; pair < pairCount(); ++pair) {
        if (isJoined(pair)) {
            continue;
        }
        for (const Half half : {Half{pair, 0}, Half{pair, 1}}) {
            const int count = waysOf(half).count;
            if (!tightest || count < fewest) {
                tightest = half;
                fewest = count;
            }
        }
    }
    return tightest;
}

std::optional<Cell> SearchBoard::deadEnd() const {
    for (int index = 0; index < m_size.area(); ++index) {
        const Cell cell = m_size.cellAt(index);
        if (isFree(cell) && exitsOf(cell).count < 2) {
            return cell;
        }
    }
    return std::nullopt;
}

std::optional<int> SearchBoard::strandedPair(const Regions& regions) const {
    for (int pair = 0; pair < pairCount(); ++pair) {
        if (!isJoined(pair) && !regions.connect(tipOf({pair, 0}), tipOf({pair, 1}))) {
            return pair;
        }
    }
    return std::nullopt;
}

std::optional<Cell> SearchBoard::unreachableRegion(const Regions& regions) const {
    std::vector<bool> reached(regions.count());
    for (int pair = 0; pair < pairCount(); ++pair) {
        for (const Side side : allSides) {
            const int region = regions.at(neighbour(tipOf({pair, 0}), side));
            if (region != nobody && !isJoined(pair) && m_puzzle->canLink(tipOf({pair, 0}), side) &&
                regions.touches(tipOf({pair, 1}), region)) {
                reached[region] = true;
            }
        }
    }
    for (int region = 0; region < regions.count(); ++region) {
        if (!reached[region]) {
            return regions.firstCellOf(region);
        }
    }
    return std::nullopt;
}

void SearchBoard::extend(Half half, Cell cell) {
    m_halves[half.pair][half.end].push_back(cell);
    m_owners[m_size.indexOf(cell)] = half.pair;
}

void SearchBoard::retract(Half half) {
    if (!isJoined(half.pair)) {
        m_owners[m_size.indexOf(tipOf(half))] = nobody;
    }
    m_halves[half.pair][half.end].pop_back();
}

bool SearchBoard::isFree(Cell cell) const {
    return m_puzzle->isPlayable(cell) && m_owners[m_size.indexOf(cell)] == nobody;
}

bool SearchBoard::isOpenTip(Cell cell) const {
    if (!m_size.contains(cell)) {
        return false;
    }
    const int pair = m_owners[m_size.indexOf(cell)];
    return pair >= 0 && !isJoined(pair) && (tipOf({pair, 0}) == cell || tipOf({pair, 1}) == cell);
}

} // namespace triptych::links
