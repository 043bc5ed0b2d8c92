#include "core/links/drawing.h"

#include "core/links/scoring.h"

#include <algorithm>

namespace triptych::links {

Owners ownersOfEnds(const Puzzle& puzzle) {
    Owners owners(puzzle.size.area(), nobody);
    for (int pair = 0; pair < std::ssize(puzzle.pairs); ++pair) {
        for (const Cell end : puzzle.pairs[pair].ends) {
            owners[puzzle.size.indexOf(end)] = pair;
        }
    }
    return owners;
}

Drawing::Drawing(Puzzle puzzle)
    : m_puzzle(std::make_shared<const Puzzle>(std::move(puzzle))),
      m_paths(m_puzzle->pairs.size()),
      m_owners(ownersOfEnds(*m_puzzle)) {}

Answer Drawing::links() const {
    std::vector<Path> pieces = m_paths;
    pieces.insert(pieces.end(), m_fragments.begin(), m_fragments.end());
    return answerFrom(m_puzzle->size, pieces);
}

unsigned Drawing::linksAt(Cell cell) const {
    const Path* piece = pieceAt(cell);
    if (piece == nullptr) {
        return 0;
    }
    const auto at = std::ranges::find(*piece, cell);
    const unsigned backward = at == piece->begin() ? 0U : unsigned{sideTowards(cell, at[-1])};
    return backward | (at + 1 == piece->end() ? 0U : unsigned{sideTowards(cell, at[1])});
}

const Path* Drawing::pieceAt(Cell cell) const {
    if (const std::optional<int> fragment = fragmentAt(cell)) {
        return &m_fragments[*fragment];
    }
    const std::optional<int> pair = pairAt(cell);
    if (!pair || m_paths[*pair].empty()) {
        return nullptr;
    }
    const Path& path = m_paths[*pair];
    return !isEnd(cell) || cell == path.front() || cell == path.back() ? &path : nullptr;
}

std::optional<int> Drawing::fragmentAt(Cell cell) const {
    const auto found = std::ranges::find_if(
        m_fragments, [cell](const Path& fragment) { return std::ranges::count(fragment, cell) > 0; });
    return found == m_fragments.end() ? std::nullopt
                                      : std::optional(static_cast<int>(found - m_fragments.begin()));
}

std::optional<int> Drawing::secondHalfOf(int pair) const {
    const auto found = std::ranges::find_if(
        m_fragments, [&](const Path& fragment) { return pairAt(fragment.front()) == pair; });
    return found == m_fragments.end() ? std::nullopt
                                      : std::optional(static_cast<int>(found - m_fragments.begin()));
}

std::optional<int> Drawing::pairAt(Cell cell) const {
    const GridSize size = m_puzzle->size;
    if (!size.contains(cell) || m_owners[size.indexOf(cell)] == nobody) {
        return std::nullopt;
    }
    return m_owners[size.indexOf(cell)];
}

bool Drawing::isEnd(Cell cell) const {
    const auto pair = pairAt(cell);
    return pair && (m_puzzle->pairs[*pair].ends[0] == cell || m_puzzle->pairs[*pair].ends[1] == cell);
}

bool Drawing::isJoined(int pair) const {
    return !m_paths[pair].empty() && isEnd(m_paths[pair].back());
}

int Drawing::pairsJoined() const {
    int joined = 0;
    for (int pair = 0; pair < std::ssize(m_paths); ++pair) {
        joined += static_cast<int>(isJoined(pair));
    }
    return joined;
}

int Drawing::cellsDrawn() const {
    int cells = 0;
    for (const std::vector<Path>* pieces : {&m_paths, &m_fragments}) {
        for (const Path& piece : *pieces) {
            cells += static_cast<int>(piece.size());
        }
    }
    return cells;
}

int Drawing::cellsCovered() const {
    int covered = 0;
    for (int pair = 0; pair < std::ssize(m_paths); ++pair) {
        covered += isJoined(pair) ? static_cast<int>(m_paths[pair].size()) : 0;
    }
    return covered;
}

double Drawing::score() const {
    return scoreOf(*m_puzzle, pairsJoined(), cellsCovered());
}

bool Drawing::isFull() const {
    return score() == fullScore;
}

std::array<Cell, 2> Drawing::gapOf(int pair) const {
    const Path& path = m_paths[pair];
    const Pair& ends = m_puzzle->pairs[pair];
    if (const std::optional<int> half = secondHalfOf(pair)) {
        return {path.back(), m_fragments[*half].back()};
    }
    return path.empty() ? ends.ends : std::array{path.back(), otherEnd(ends, path.front())};
}

std::vector<int> Drawing::cutOffPairs() const {
    const Regions regions(*m_puzzle, m_owners);
    std::vector<int> cutOff;
    for (int index = 0; index < std::ssize(m_paths); ++index) {
        const auto [tip, goal] = gapOf(index);
        if (tip != goal && !regions.connect(tip, goal)) {
            cutOff.push_back(index);
        }
    }
    return cutOff;
}

std::vector<Cell> Drawing::waysFrom(int pair, Cell from) const {
    std::vector<Cell> ways;
    for (const Side side : allSides) {
        const Move move{pair, from, neighbour(from, side)};
        if (!refusalOf(move) && !pairCutBy(move)) {
            ways.push_back(move.to);
        }
    }
    return ways;
}

} // namespace triptych::links
