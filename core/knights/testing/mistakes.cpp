#include "core/knights/testing/mistakes.h"

#include "core/knights/distances.h"
#include "core/knights/editing.h"
#include "core/knights/testing/inputs.h"

#include <algorithm>

namespace triptych::knights::testing {
namespace {

/// No shortest way between two squares strays further than this from the rectangle that holds them.
constexpr int endlessMargin = 4;

void forEachSquare(GridSize size, const auto& visit) {
    for (int row = 0; row < size.rows; ++row) {
        for (int column = 0; column < size.columns; ++column) {
            visit(Cell{row, column});
        }
    }
}

int stepsBelieved(Cell from, Cell to, const Belief& belief) {
    const int rows = std::abs(from.row - to.row);
    const int columns = std::abs(from.column - to.column);
    return belief.kingStepsDiagonally ? std::max(rows, columns) : rows + columns;
}

/// Random boards seldom need a distant pickup. Along a diagonal the king is quicker than a knight's round
/// trip, so he should walk out to meet one that starts diagonally from him, just beyond the radius.
Puzzle boardForRadius(int radius, Random& random) {
    const GridSize size{std::min(radius + random.between(3, 14), largestTaskBoard.rows),
                        std::min(radius + random.between(2, 6), largestTaskBoard.columns)};
    const auto isBeyond = [radius](Cell square) { return std::max(square.row, square.column) > radius; };
    Puzzle puzzle{size, {}, {}};
    for (const int knights = random.between(2, 4); std::ssize(puzzle.knights) < knights;) {
        const Cell square = puzzle.knights.empty()
                                ? Cell{radius + random.between(0, 2), radius + random.between(0, 1)}
                                : Cell{size.rows - 1 - random.below(3), random.below(size.columns)};
        if (size.contains(square) && isBeyond(square) && !hasKnightOn(puzzle, square)) {
            puzzle.knights.push_back(square);
        }
    }
    const bool flipsRows = random.below(2) == 0;
    const bool flipsColumns = random.below(2) == 0;
    const auto flip = [&](Cell& square) {
        square = {flipsRows ? size.rows - 1 - square.row : square.row,
                  flipsColumns ? size.columns - 1 - square.column : square.column};
    };
    flip(puzzle.king);
    std::ranges::for_each(puzzle.knights, flip);
    return puzzle;
}

} // namespace

std::optional<int> movesBelieved(const Puzzle& puzzle, const Belief& belief) {
    const int margin = belief.knightsStayOnBoard ? 0 : endlessMargin;
    const Cell offset{margin, margin};
    const GridSize room{puzzle.size.rows + 2 * margin, puzzle.size.columns + 2 * margin};
    DistanceTable pickups(room);
    DistanceTable kingsShare(room);
    forEachSquare(puzzle.size, [&](Cell square) {
        const int steps = stepsBelieved(puzzle.king, square, belief);
        if (stepsBelieved(puzzle.king, square, {}) <= belief.pickupRadius) {
            pickups.set(square + offset, steps);
        }
        if (belief.kingMayWalk || puzzle.knights.empty()) {
            kingsShare.set(square + offset, steps);
        }
    });

    std::vector<Cell> knights;
    for (const Cell knight : puzzle.knights) {
        const DistanceTable alone = jumpsFrom(room, knights.emplace_back(knight + offset));
        DistanceTable carrying = alone;
        carrying.add(pickups);
        carrying.spreadByJumps();
        kingsShare.lowerToDifference(carrying, alone);
    }

    const Totals totals = *totalJumps(room, knights);
    // What decides first, and then the moves.
    std::optional<std::pair<int, int>> best;
    forEachSquare(puzzle.size, [&](Cell square) {
        const int jumps = totals[room.indexOf(square + offset)];
        if (jumps != noTotal && kingsShare.reaches(square + offset)) {
            const std::pair candidate{belief.meetingSuitsKingToo ? 0 : jumps,
                                      jumps + kingsShare[square + offset]};
            best = std::min(best.value_or(candidate), candidate);
        }
    });
    return best ? std::optional(best->second) : std::nullopt;
}

std::optional<Puzzle> boardThatExposes(const Belief& belief, Random& random) {
    const int radius = belief.pickupRadius;
    const bool isAboutRadius = radius > neverRides && radius < maxBoardSide && belief.kingMayWalk;
    const Belief better = isAboutRadius ? Belief{.pickupRadius = radius + 1} : Belief();
    for (int attempt = 0; attempt < 5'000; ++attempt) {
        Puzzle puzzle =
            isAboutRadius ? boardForRadius(radius, random) : randomBoard(random, {3, 3}, {7, 7}, 1, 4);
        if (isWithinTask(puzzle) && movesBelieved(puzzle, belief) != movesBelieved(puzzle, better)) {
            return puzzle;
        }
    }
    return std::nullopt;
}

} // namespace triptych::knights::testing
