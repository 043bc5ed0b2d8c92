#include "core/knights/testing/inputs.h"

#include "core/knights/editing.h"
#include "core/knights/generator.h"
#include "core/knights/solver.h"

#include <algorithm>

namespace triptych::knights::testing {
namespace {

bool canGather(const Puzzle& puzzle) {
    return !obstacleOf(startOf(puzzle));
}

/// Takes out `count` rows or columns from `first` on. Their pieces step aside, and knights that meet merge.
Puzzle withoutLines(Puzzle puzzle, int GridSize::* side, int Cell::* line, int first, int count) {
    puzzle.size.*side -= count;
    const auto shift = [&](Cell& square) {
        if (square.*line >= first) {
            square.*line = std::min(std::max(square.*line - count, first), puzzle.size.*side - 1);
        }
    };
    shift(puzzle.king);
    std::vector<bool> isTaken(puzzle.size.area());
    std::vector<Cell> knights;
    for (Cell knight : puzzle.knights) {
        shift(knight);
        if (!isTaken[puzzle.size.indexOf(knight)]) {
            isTaken[puzzle.size.indexOf(knight)] = true;
            knights.push_back(knight);
        }
    }
    puzzle.knights = std::move(knights);
    return puzzle;
}

/// Calls `remove` for each of `parts` equal stretches of `length`, unless half as many parts were single.
void forEachStretch(int length, int parts, const auto& remove) {
    const int count = (length + parts - 1) / parts;
    for (int first = 0; first < length && length > parts / 2; first += count) {
        remove(first, std::min(count, length - first));
    }
}

} // namespace

bool isWithinTask(const Puzzle& puzzle) {
    const GridSize size = puzzle.size;
    return size.rows >= smallestTaskBoard.rows && size.rows <= largestTaskBoard.rows &&
           size.columns >= smallestTaskBoard.columns && size.columns <= largestTaskBoard.columns &&
           canGather(puzzle);
}

Puzzle randomBoard(Random& random, GridSize least, GridSize most, int fewestKnights, int mostKnights) {
    const GridSize size{random.between(least.rows, most.rows), random.between(least.columns, most.columns)};
    const int count = std::min(random.between(fewestKnights, mostKnights), size.area());
    Puzzle puzzle = generate(size, count, random.next());
    while (!canGather(puzzle)) {
        puzzle = generate(size, static_cast<int>(puzzle.knights.size()) - 1, random.next());
    }
    // The task promises no order, so a program must not lean on one.
    random.shuffle(puzzle.knights);
    return puzzle;
}

Puzzle withKnightUnderKing(Puzzle puzzle) {
    if (!hasKnightOn(puzzle, puzzle.king)) {
        puzzle.knights.push_back(puzzle.king);
    }
    return puzzle;
}

Puzzle withPiecesInCorners(GridSize size, Random& random) {
    std::vector<Cell> corners{
        {0, 0}, {0, size.columns - 1}, {size.rows - 1, 0}, {size.rows - 1, size.columns - 1}};
    random.shuffle(corners);
    return {size, corners.front(), {corners.begin() + 1, corners.end()}};
}

Puzzle impossibleBoard(Random& random) {
    Puzzle puzzle;
    do {
        puzzle = randomBoard(random, {1, 2}, {2, 12}, 1, 3);
        puzzle = withKnightToggled(puzzle, puzzle.size.cellAt(random.below(puzzle.size.area())));
    } while (canGather(puzzle));
    return puzzle;
}

std::vector<Puzzle> simplerThan(const Puzzle& puzzle) {
    const auto knights = static_cast<int>(puzzle.knights.size());
    std::vector<Puzzle> simpler;
    if (puzzle.size.area() > smallestTaskBoard.area()) {
        simpler.push_back({smallestTaskBoard, {}, {}});
        simpler.push_back({smallestTaskBoard, {}, {{1, 1}}});
    }
    const auto addWithoutKnights = [&](int first, int count) {
        std::vector<Cell>& kept = simpler.emplace_back(puzzle).knights;
        kept.erase(kept.begin() + first, kept.begin() + first + count);
    };
    const auto addWithoutRows = [&](int first, int count) {
        if (count < puzzle.size.rows) {
            simpler.push_back(withoutLines(puzzle, &GridSize::rows, &Cell::row, first, count));
        }
    };
    const auto addWithoutColumns = [&](int first, int count) {
        if (count < puzzle.size.columns) {
            simpler.push_back(withoutLines(puzzle, &GridSize::columns, &Cell::column, first, count));
        }
    };
    for (int parts = 1; parts <= 64; parts *= 2) {
        forEachStretch(knights, parts, addWithoutKnights);
        forEachStretch(puzzle.size.rows, parts, addWithoutRows);
        forEachStretch(puzzle.size.columns, parts, addWithoutColumns);
    }
    return simpler;
}

} // namespace triptych::knights::testing
