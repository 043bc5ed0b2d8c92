#include "core/links/generator.h"

#include "core/common/random.h"
#include "core/links/solver/exact/backtracker.h"

#include <algorithm>
#include <span>
#include <string>

namespace triptych::links {
namespace {

using solver::Board;
using solver::Route;
using solver::Site;
using solver::Work;

constexpr int letters = 26;
/// Bounds the cells copied in one spell of moves, for large boards with few pairs.
constexpr int maxCellsMoved = 30'000'000;
constexpr Work workPerProof = 30 * solver::millisecondOfWork;
constexpr Work workPerPairCount = 150 * solver::millisecondOfWork;
constexpr Work workPerAskedPairCount = 4 * workPerPairCount;

/// A full cover that is reshaped by one move: a tip links to a neighbour, and that cell's path is cut there.
class Cover {
public:
    /// Starts from a snake, chopped into dominoes.
    Cover(GridSize size, std::uint64_t seed)
        : m_board(size, {}, {}), m_random(seed), m_owner(m_board.siteCount(), -1) {
        m_routes.resize(size.area() / 2);
        for (int index = 0; index < size.area(); ++index) {
            Cell cell = size.cellAt(index);
            cell.column = cell.row % 2 == 0 ? cell.column : size.columns - 1 - cell.column;
            const int path = std::min(index / 2, count() - 1);
            m_routes[path].push_back(m_board.siteOf(cell));
            m_owner[m_board.siteOf(cell)] = path;
        }
    }

    /// Merges paths until `pairs` are left, as far as the style allows, and mixes them.
    void reshape(int pairs, Style style, int movesPerCell) {
        m_pairs = pairs;
        std::int64_t cellsMoved = 0;
        for (int move = 0; move < movesPerCell * m_board.area() && cellsMoved < maxCellsMoved; ++move) {
            cellsMoved += tryMove(style);
        }
    }

    /// Reaches `pairs` whatever it takes, letting paths touch themselves as seldom as it can.
    void insistOn(int pairs) {
        m_pairs = pairs;
        for (int move = 0; count() > pairs; ++move) {
            tryMove(move % 8 == 0 || move > m_board.area() ? Style::Loose : Style::Tight);
        }
    }

    [[nodiscard]] int count() const { return static_cast<int>(m_routes.size()); }

    [[nodiscard]] Generated generated() const {
        Generated result{{m_board.size(), {}}, m_board.pathsOf(m_routes)};
        for (Path& path : result.paths) {
            if (path.back() < path.front()) {
                std::ranges::reverse(path);
            }
        }
        std::ranges::sort(result.paths);
        for (const Path& path : result.paths) {
            const auto index = static_cast<int>(result.puzzle.pairs.size());
            result.puzzle.pairs.push_back({count() <= letters ? std::string(1, static_cast<char>('A' + index))
                                                              : std::to_string(index + 1),
                                           {path.front(), path.back()}});
        }
        return result;
    }

private:
    /// Gives roughly how many cells it handled.
    int tryMove(Style style) {
        const int taker = m_random.below(count());
        Route& route = m_routes[taker];
        if (m_random.below(2) == 0) {
            std::ranges::reverse(route);
        }
        const Site site = m_board.next(route.back(), m_random.below(solver::directions));
        const int giver = m_owner[site];
        const auto handled = static_cast<int>(route.size());
        if (giver == taker && style == Style::Loose) {
            std::reverse(std::ranges::find(route, site) + 1, route.end());
        } else if (giver >= 0 && giver != taker) {
            takeTail(taker, giver, site, style);
        }
        return handled;
    }

    void takeTail(int taker, int giver, Site site, Style style) {
        Route& rest = m_routes[giver];
        if (m_random.below(2) == 0) {
            std::ranges::reverse(rest);
        }
        const std::span tail(std::ranges::find(rest, site), rest.end());
        const std::size_t left = rest.size() - tail.size();
        // Once there are few enough paths, none may become a mere domino.
        const bool fits = count() > m_pairs ? left != 1 : left >= 3;
        if (!fits || (style == Style::Tight && contacts(tail, taker) > 1)) {
            return;
        }
        for (const Site taken : tail) {
            m_routes[taker].push_back(taken);
            m_owner[taken] = taker;
        }
        rest.resize(left);
        if (rest.empty()) {
            std::swap(rest, m_routes.back());
            for (const Site moved : rest) {
                m_owner[moved] = giver;
            }
            m_routes.pop_back();
        }
    }

    [[nodiscard]] int contacts(std::span<const Site> sites, int path) const {
        int contacts = 0;
        for (const Site site : sites) {
            for (int direction = 0; direction < solver::directions; ++direction) {
                contacts += m_owner[m_board.next(site, direction)] == path ? 1 : 0;
            }
        }
        return contacts;
    }

    Board m_board;
    Random m_random;
    solver::Routes m_routes;
    std::vector<int> m_owner;
    int m_pairs = 0;
};

int usualPairs(const GeneratorOptions& options) {
    int side = 1;
    while ((side + 1) * (side + 1) <= options.size.area()) {
        ++side;
    }
    return options.style == Style::Tight ? side - side / 6 : std::min(2 * side / 3, letters);
}

Cover coverWith(int pairs, const GeneratorOptions& options, std::uint64_t seed) {
    Cover cover(options.size, seed);
    const int movesPerCell = options.style == Style::Tight ? 200 : 15;
    cover.reshape(pairs, options.style, movesPerCell);
    if (options.pairs || options.style == Style::Loose) {
        cover.insistOn(pairs);
        cover.reshape(pairs, options.style, movesPerCell);
    }
    return cover;
}

/// Counts covers by complete search. A board whose proof takes too long is passed over.
bool isProvedUnique(const Puzzle& puzzle, Work& spent) {
    using Status = solver::Backtracker::Status;
    const Board board(puzzle);
    solver::Backtracker search({board, solver::UTurns::Allowed}, board.openSites(), {board, false});
    const bool isUnique = search.runUntil(workPerProof) == Status::Covered &&
                          search.runUntil(workPerProof) == Status::Exhausted;
    spent += search.work() + solver::millisecondOfWork / 10;
    return isUnique;
}

} // namespace

Generated generate(const GeneratorOptions& options) {
    const int mostPairs = options.size.area() / 2;
    int pairs = std::clamp(options.pairs.value_or(usualPairs(options)), 1, mostPairs);
    Random seeds(options.seed);
    if (std::max(options.size.rows, options.size.columns) > maxUniqueSide) {
        return coverWith(pairs, options, seeds.next()).generated();
    }
    for (;; pairs = std::min(pairs + 1, mostPairs)) {
        Cover cover = coverWith(pairs, options, seeds.next());
        for (Work spent = 0; spent < (options.pairs ? workPerAskedPairCount : workPerPairCount);) {
            if (Generated candidate = cover.generated(); isProvedUnique(candidate.puzzle, spent)) {
                candidate.unique = true;
                return candidate;
            }
            cover.reshape(pairs, options.style, 8);
        }
        if (options.pairs) {
            return cover.generated();
        }
    }
}

} // namespace triptych::links
