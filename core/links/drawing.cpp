#include "core/links/drawing.h"

#include "core/links/scoring.h"

namespace triptych::links {

namespace {

/// How many cells of the path come before `cell`. Searches from the tip, where nearly every move is made.
std::size_t placeOnPath(const Path& path, Cell cell) {
    std::size_t place = path.size() - 1;
    while (path[place] != cell) {
        --place;
    }
    return place;
}

} // namespace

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
    for (const Path& path : m_paths) {
        cells += static_cast<int>(path.size());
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

std::optional<Refusal> Drawing::refusalOf(const Move& move) const {
    if (pairAt(move.from) != move.pair) {
        return Refusal::NothingToHold;
    }
    if (!move.extends()) {
        return std::nullopt;
    }
    if (!m_puzzle->size.contains(move.to)) {
        return Refusal::OffBoard;
    }
    if (!areNeighbours(move.from, move.to)) {
        return Refusal::NotNeighbour;
    }
    if (pairAt(move.to) != move.pair) {
        return isEnd(move.to) ? std::optional(Refusal::OtherEnd) : std::nullopt;
    }
    if (isEnd(move.from)) {
        return std::nullopt;
    }
    const Path& path = m_paths[move.pair];
    const bool behind =
        isEnd(move.to) ? move.to == path.front() : placeOnPath(path, move.to) < placeOnPath(path, move.from);
    return behind ? std::optional(Refusal::OwnPath) : std::nullopt;
}

std::optional<int> Drawing::pairCutBy(const Move& move) const {
    const auto pair = pairAt(move.to);
    return pair == move.pair ? std::nullopt : pair;
}

void Drawing::apply(const Move& move) {
    Path& path = m_paths[move.pair];
    shorten(move.pair, isEnd(move.from) ? 0 : placeOnPath(path, move.from) + 1);
    if (!move.extends()) {
        return;
    }
    if (const auto cut = pairCutBy(move)) {
        shorten(*cut, placeOnPath(m_paths[*cut], move.to));
    }
    if (path.empty()) {
        path.push_back(move.from);
    }
    path.push_back(move.to);
    m_owners[m_puzzle->size.indexOf(move.to)] = move.pair;
}

void Drawing::shorten(int pair, std::size_t length) {
    Path& path = m_paths[pair];
    const std::size_t kept = length < 2 ? 0 : length;
    for (; path.size() > kept; path.pop_back()) {
        if (!isEnd(path.back())) {
            m_owners[m_puzzle->size.indexOf(path.back())] = nobody;
        }
    }
}

} // namespace triptych::links
