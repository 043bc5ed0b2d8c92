#include "tests/bench/links_boards.h"

#include "core/links/generator.h"
#include "core/links/solver/proof.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>

namespace triptych::bench {
namespace {

using links::Path;

links::Puzzle puzzleWithEndsOf(const std::vector<Path>& paths, GridSize size) {
    links::Puzzle puzzle{size, {}};
    for (const Path& path : paths) {
        puzzle.pairs.push_back({std::to_string(puzzle.pairs.size() + 1), {path.front(), path.back()}});
    }
    return puzzle;
}

std::vector<Path> piecesOf(const Path& whole, int count, Random& random) {
    const auto length = static_cast<int>(whole.size());
    std::set<int> cuts{0, length};
    while (std::ssize(cuts) <= count) {
        if (const int cut = random.below(length); !cuts.contains(cut - 1) && !cuts.contains(cut + 1)) {
            cuts.insert(cut);
        }
    }
    std::vector<Path> pieces;
    for (auto cut = cuts.begin(); *cut < length; ++cut) {
        pieces.emplace_back(whole.begin() + *cut, whole.begin() + *std::next(cut));
    }
    return pieces;
}

Cell anyNeighbourOf(Cell cell, Random& random) {
    return neighbour(cell, links::allSides[random.below(4)]);
}

/// A tip links to a neighbour and takes over what lies beyond it. The cover stays full.
class TailSwapper {
public:
    TailSwapper(std::vector<Path> paths, GridSize size)
        : m_size(size), m_paths(std::move(paths)), m_places(size.area()) {
        for (int path = 0; path < std::ssize(m_paths); ++path) {
            index(path);
        }
    }

    /// Each new place where a path touches itself makes a swap less likely, by the factor `tolerance`.
    [[nodiscard]] std::vector<Path> mix(int tries, double tolerance, Random& random) {
        for (; tries > 0; --tries) {
            const int taker = random.below(static_cast<int>(m_paths.size()));
            const bool atFront = random.below(2) == 0;
            const Cell cell =
                anyNeighbourOf(atFront ? m_paths[taker].front() : m_paths[taker].back(), random);
            if (!m_size.contains(cell)) {
                continue;
            }
            const auto [giver, step] = m_places[m_size.indexOf(cell)];
            const auto length = static_cast<int>(m_paths[giver].size());
            const bool onwards = giver == taker ? !atFront : random.below(2) == 0;
            if (giver == taker) {
                Path& path = m_paths[taker];
                std::reverse(path.begin() + (onwards ? step + 1 : 0),
                             onwards ? path.end() : path.begin() + step);
                index(taker);
            } else if (const int first = onwards ? step : 0, last = onwards ? length : step + 1;
                       length - (last - first) >= 3 &&
                       random.fraction() <= std::pow(tolerance, touchesGained(taker, giver, first, last))) {
                handOver(taker, atFront, giver, first, last);
            }
        }
        return m_paths;
    }

private:
    struct Place {
        int path;
        int step;
    };

    void index(int path) {
        for (int step = 0; step < std::ssize(m_paths[path]); ++step) {
            m_places[m_size.indexOf(m_paths[path][step])] = {path, step};
        }
    }

    [[nodiscard]] int touchesGained(int taker, int giver, int first, int last) const {
        int gain = 0;
        for (int step = first; step < last; ++step) {
            for (const links::Side side : links::allSides) {
                if (const Cell beside = neighbour(m_paths[giver][step], side); m_size.contains(beside)) {
                    const Place place = m_places[m_size.indexOf(beside)];
                    gain += place.path == taker ? 1 : 0;
                    gain -= place.path == giver && (place.step < first || place.step >= last) ? 1 : 0;
                }
            }
        }
        return gain;
    }

    void handOver(int taker, bool atFront, int giver, int first, int last) {
        Path& from = m_paths[giver];
        Path& to = m_paths[taker];
        if (atFront) {
            std::ranges::reverse(to);
        }
        if (first == 0) {
            std::reverse(from.begin(), from.begin() + last);
        }
        to.insert(to.end(), from.begin() + first, from.begin() + last);
        from.erase(from.begin() + first, from.begin() + last);
        index(taker);
        index(giver);
    }

    GridSize m_size;
    std::vector<Path> m_paths;
    std::vector<Place> m_places;
};

/// Each block of 2x2 cells starts as a ring, and two rings become one where the tree joins their blocks.
Path wayRoundATree(GridSize size, Random& random) {
    constexpr std::array<Cell, 4> ring{{{0, 0}, {0, 1}, {1, 1}, {1, 0}}};
    std::vector<Cell> next(size.area(), Cell{-1, -1});
    const auto addRing = [&](Cell block) {
        for (int corner = 0; corner < 4; ++corner) {
            next[size.indexOf(block + ring[corner])] = block + ring[(corner + 1) % 4];
        }
    };
    addRing({0, 0});
    for (std::vector<Cell> blocks{{0, 0}}; 4 * std::ssize(blocks) < size.area();) {
        const Cell block = blocks[random.below(static_cast<int>(blocks.size()))];
        const int side = random.below(4);
        const Cell outward = ring[side] - ring[(side + 3) % 4];
        if (const Cell other = block + outward + outward;
            size.contains(other) && next[size.indexOf(other)].row < 0) {
            addRing(blocks.emplace_back(other));
            std::swap(next[size.indexOf(block + ring[side])],
                      next[size.indexOf(other + ring[(side + 2) % 4])]);
        }
    }
    Path way{{0, 0}};
    while (std::ssize(way) < size.area()) {
        way.push_back(next[size.indexOf(way.back())]);
    }
    return way;
}

} // namespace

links::Puzzle mazeBoard(int side, int pairs, Random& random) {
    const GridSize size{side / 2 * 2, side / 2 * 2};
    return puzzleWithEndsOf(piecesOf(wayRoundATree(size, random), pairs, random), size);
}

links::Puzzle cutPathBoard(int side, int pairs, Random& random) {
    const GridSize size{side, side};
    Path snake;
    for (int index = 0; index < size.area(); ++index) {
        const auto [row, column] = size.cellAt(index);
        snake.push_back({row, row % 2 == 0 ? column : side - 1 - column});
    }
    const Path path = TailSwapper({snake}, size).mix(8 * size.area(), 1, random).front();
    return puzzleWithEndsOf(piecesOf(path, pairs, random), size);
}

links::Puzzle nearlyTautBoard(int side, int pairs, Random& random) {
    const GridSize size{side, side};
    TailSwapper swapper(links::generate({size, random.next(), links::Style::Tight, pairs}).paths, size);
    return puzzleWithEndsOf(swapper.mix(200 * size.area(), 0.04, random), size);
}

links::Puzzle scatteredBoard(int side, int pairs, Random& random) {
    const GridSize size{side, side};
    std::vector<int> cells(size.area());
    std::iota(cells.begin(), cells.end(), 0);
    for (;;) {
        random.shuffle(cells);
        std::vector<Path> ends(pairs);
        for (int pair = 0; pair < pairs; ++pair) {
            ends[pair] = {size.cellAt(cells[2 * pair]), size.cellAt(cells[2 * pair + 1])};
        }
        if (links::Puzzle puzzle = puzzleWithEndsOf(ends, size); links::parityOf(puzzle).imbalance() == 0) {
            return puzzle;
        }
    }
}

} // namespace triptych::bench
