#include "tests/core/links/solver/links_oracle.h"

#include "core/links/format.h"
#include "core/links/scoring.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace triptych::tests::oracle {
namespace {

using Paths = std::vector<links::Path>;

class Enumeration {
public:
    Enumeration(const links::Puzzle& puzzle, bool mayLeaveOut, std::function<void(const Paths&, int)> visit)
        : m_puzzle(puzzle),
          m_mayLeaveOut(mayLeaveOut),
          m_visit(std::move(visit)),
          m_paths(puzzle.pairs.size()),
          m_taken(puzzle.size.area()) {
        for (const links::Pair& pair : puzzle.pairs) {
            m_taken[puzzle.size.indexOf(pair.ends[0])] = m_taken[puzzle.size.indexOf(pair.ends[1])] = 1;
        }
    }

    void choose(std::size_t pair, int covered) {
        if (pair == m_paths.size()) {
            m_visit(m_paths, covered);
            return;
        }
        if (m_mayLeaveOut) {
            choose(pair + 1, covered);
        }
        extend(pair, m_puzzle.pairs[pair].ends[0], covered + 1);
    }

private:
    void extend(std::size_t pair, Cell head, int covered) {
        m_paths[pair].push_back(head);
        for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
            const Cell cell = head + step;
            if (!m_puzzle.canLink(head, cell)) {
                continue;
            }
            if (cell == m_puzzle.pairs[pair].ends[1]) {
                m_paths[pair].push_back(cell);
                choose(pair + 1, covered + 1);
                m_paths[pair].pop_back();
            } else if (m_taken[m_puzzle.size.indexOf(cell)] == 0) {
                m_taken[m_puzzle.size.indexOf(cell)] = 1;
                extend(pair, cell, covered + 1);
                m_taken[m_puzzle.size.indexOf(cell)] = 0;
            }
        }
        m_paths[pair].pop_back();
    }

    const links::Puzzle& m_puzzle;
    bool m_mayLeaveOut;
    std::function<void(const Paths&, int)> m_visit;
    Paths m_paths;
    std::vector<int> m_taken;
};

} // namespace

std::vector<Paths> fullCovers(const links::Puzzle& puzzle) {
    std::vector<Paths> covers;
    Enumeration(puzzle, false, [&](const Paths& paths, int covered) {
        if (covered == puzzle.playableArea()) {
            covers.push_back(paths);
        }
    }).choose(0, 0);
    return covers;
}

int bestMerit(const links::Puzzle& puzzle) {
    int best = 0;
    Enumeration(puzzle, true, [&](const Paths& paths, int covered) {
        const auto joined =
            std::ranges::count_if(paths, [](const links::Path& path) { return !path.empty(); });
        best = std::max(best, static_cast<int>(joined) * covered);
    }).choose(0, 0);
    return best;
}

int mostPairs(const links::Puzzle& puzzle) {
    std::ptrdiff_t most = 0;
    Enumeration(puzzle, true, [&](const Paths& paths, int /*covered*/) {
        most = std::max(most,
                        std::ranges::count_if(paths, [](const links::Path& path) { return !path.empty(); }));
    }).choose(0, 0);
    return static_cast<int>(most);
}

links::Puzzle littered(links::Puzzle puzzle, Random& random) {
    const GridSize size = puzzle.size;
    for (int tries = random.below(3); tries > 0; --tries) {
        const Cell cell = size.cellAt(random.below(size.area()));
        if (std::ranges::none_of(puzzle.pairs, [&](const links::Pair& pair) {
                return pair.ends[0] == cell || pair.ends[1] == cell;
            })) {
            puzzle.obstacles.setBlocked(cell);
        }
    }
    for (int tries = random.below(5); tries > 0; --tries) {
        const Cell cell = size.cellAt(random.below(size.area()));
        if (const links::Side side = links::allSides[random.below(4)]; size.contains(neighbour(cell, side))) {
            puzzle.obstacles.setWall(cell, side);
        }
    }
    return puzzle;
}

links::Generated carved(links::Generated generated, Random& random) {
    links::Puzzle& puzzle = generated.puzzle;
    for (int paths = random.below(3); paths > 0 && puzzle.pairs.size() > 1; --paths) {
        const int pair = random.below(static_cast<int>(puzzle.pairs.size()));
        for (const Cell cell : generated.paths[pair]) {
            puzzle.obstacles.setBlocked(cell);
        }
        puzzle.pairs.erase(puzzle.pairs.begin() + pair);
        generated.paths.erase(generated.paths.begin() + pair);
    }
    const links::Answer cover = links::answerFrom(puzzle.size, generated.paths);
    for (int tries = puzzle.size.area() / 6; tries > 0; --tries) {
        const int index = random.below(puzzle.size.area());
        const links::Side side = links::allSides[random.below(4)];
        if ((cover[index] & side) == 0 && puzzle.canLink(puzzle.size.cellAt(index), side)) {
            puzzle.obstacles.setWall(puzzle.size.cellAt(index), side);
        }
    }
    return generated;
}

links::Generated planted(const links::GeneratorOptions& options, bool hasObstacles) {
    Random random(options.seed);
    return hasObstacles ? carved(links::generate(options), random) : links::generate(options);
}

links::Puzzle scattered(GridSize size, int pairs, Random& random) {
    std::vector<int> cells(size.area());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    links::Puzzle puzzle{size, {}};
    for (int pair = 0; pair < pairs; ++pair) {
        puzzle.pairs.push_back(
            {std::to_string(pair + 1), {size.cellAt(cells[2 * pair]), size.cellAt(cells[2 * pair + 1])}});
    }
    return puzzle;
}

links::Puzzle drawn(std::string rows) {
    std::ranges::replace(rows, ' ', '\n');
    return links::readPuzzle(rows).value();
}

} // namespace triptych::tests::oracle
