#include "core/links/generator.h"

#include "core/links/deduction/deducer.h"
#include "core/links/deduction/splitting.h"
#include "core/links/random_cover.h"
#include "core/links/solver/exact/backtracker.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace triptych::links {
namespace {

using solver::Work;

constexpr Work workPerProof = 30 * solver::millisecondOfWork;
constexpr Work workPerPairCount = 150 * solver::millisecondOfWork;
constexpr Work workPerAskedPairCount = 4 * workPerPairCount;

int usualPairs(const GeneratorOptions& options) {
    constexpr int letters = 26;
    int side = 1;
    while ((side + 1) * (side + 1) <= options.size.area()) {
        ++side;
    }
    return options.style == Style::Tight ? side - side / 6 : std::min(2 * side / 3, letters);
}

int mostPairs(const GeneratorOptions& options) {
    return (options.size.area() - options.blockedCells) / 2;
}

int firstPairs(const GeneratorOptions& options) {
    return std::clamp(options.pairs.value_or(usualPairs(options)), 1, mostPairs(options));
}

RandomCover coverWith(int pairs, const GeneratorOptions& options, std::uint64_t seed) {
    RandomCover cover(options.size, seed, options.stop);
    const int movesPerCell = options.style == Style::Tight ? 200 : 15;
    cover.reshape(pairs, options.style, movesPerCell);
    if (options.pairs || options.style == Style::Loose || cover.count() > mostPairs(options)) {
        cover.insistOn(pairs);
        cover.reshape(pairs, options.style, movesPerCell);
    }
    if (options.blockedCells > 0) {
        cover.blockCells(options.blockedCells, options.style);
        cover.reshape(pairs, options.style, movesPerCell);
    }
    return cover;
}

/// Counts covers by complete search. A board whose proof takes too long is passed over.
bool isProvedUnique(const Puzzle& puzzle, Work& spent) {
    using Status = solver::Backtracker::Status;
    const solver::Board board(puzzle);
    solver::Backtracker search({board, solver::UTurns::Allowed}, board.openSites(), {board, false});
    const bool isUnique = search.runUntil(workPerProof) == Status::Covered &&
                          search.runUntil(workPerProof) == Status::Exhausted;
    spent += search.work() + solver::millisecondOfWork / 10;
    return isUnique;
}

/// For small boards: reshapes a cover until search finds no other, with more pairs if that takes long.
Generated searchForUnique(const GeneratorOptions& options) {
    Random seeds(options.seed);
    for (int pairs = firstPairs(options);; pairs = std::min(pairs + 1, mostPairs(options))) {
        RandomCover cover = coverWith(pairs, options, seeds.next());
        for (Work spent = 0; spent < (options.pairs ? workPerAskedPairCount : workPerPairCount) &&
                             !options.stop.stop_requested();) {
            if (Generated candidate = cover.generated(options.walls);
                isProvedUnique(candidate.puzzle, spent)) {
                candidate.unique = true;
                return candidate;
            }
            cover.reshape(pairs, options.style, 8);
        }
        if (options.pairs || options.stop.stop_requested()) {
            return cover.generated(options.walls);
        }
    }
}

/// How far the trials that solve a board may go. Not every link of a trial matters, so these are generous.
int trialLinksFor(std::optional<Grade> grade) {
    if (!grade) {
        return anyNumberOfLinks;
    }
    if (grade == Grade::Easy) {
        return 0;
    }
    return grade == Grade::Medium ? shortTrialLinks + 2 : 2 * longTrialLinks;
}

/// How far a board's grade is from the one asked for.
int gradeGap(const Generated& board, const GeneratorOptions& options) {
    return options.grade
               ? std::abs(static_cast<int>(board.grading->grade()) - static_cast<int>(*options.grade))
               : 0;
}

/// Adds pairs to a cover until deduction solves its board, and tries again until the pairs and the grade are
/// right.
Generated deduceUnique(const GeneratorOptions& options) {
    // An attempt's cost grows with the square of the area, and a small board is seldom anything but easy.
    const int area = options.size.area();
    const int attempts = std::min((options.grade ? 1'000'000 : 300'000) / (area * area), 600);
    GeneratorOptions start = options;
    start.pairs.reset();
    const int pairs = std::min(firstPairs(start), firstPairs(options));
    Random random(options.seed);
    std::optional<Generated> best;
    for (int attempt = 0; (attempt < attempts || (!best && !options.pairs)) && !options.stop.stop_requested();
         ++attempt) {
        const Generated whole = coverWith(pairs, start, random.next()).generated(options.walls);
        std::optional<Generated> board =
            splitUntilDeducible(whole, trialLinksFor(options.grade), random, options.stop);
        if (board && options.pairs) {
            board = splitInto(std::move(*board), *options.pairs);
        }
        if (!board) {
            continue;
        }
        if (options.grade) {
            board->grading = gradeOf(board->puzzle, options.stop);
        }
        if (!best || gradeGap(*board, options) < gradeGap(*best, options)) {
            best = std::move(board);
        }
        if (gradeGap(*best, options) == 0) {
            break;
        }
    }
    return best && !options.stop.stop_requested()
               ? *best
               : coverWith(firstPairs(options), options, random.next()).generated(options.walls);
}

} // namespace

Generated generate(const GeneratorOptions& options) {
    const int side = std::max(options.size.rows, options.size.columns);
    if (side <= maxSearchedSide && !options.grade) {
        return searchForUnique(options);
    }
    if (side <= maxUniqueSide && (options.unique || options.grade)) {
        return deduceUnique(options);
    }
    return coverWith(firstPairs(options), options, Random(options.seed).next()).generated(options.walls);
}

} // namespace triptych::links
