#include "core/links/testing/inputs.h"

#include "core/links/random_cover.h"
#include "core/links/scoring.h"

#include <algorithm>
#include <string>

namespace triptych::links::testing {
namespace {

/// Starts from a snake, and mixes it by the "backbite" move: a tip links to a neighbour, and the loop that
/// this closes is opened beside that neighbour.
Path walkThroughEveryCell(Random& random, GridSize size) {
    Path walk;
    for (int index = 0; index < size.area(); ++index) {
        const Cell cell = size.cellAt(index);
        walk.push_back({cell.row, cell.row % 2 == 0 ? cell.column : size.columns - 1 - cell.column});
    }
    for (int move = 0; move < 12 * size.area(); ++move) {
        const bool atFront = random.below(2) == 0;
        const Cell next = neighbour(atFront ? walk.front() : walk.back(), allSides[random.below(4)]);
        if (size.contains(next)) {
            const auto bitten = std::ranges::find(walk, next);
            std::reverse(atFront ? walk.begin() : bitten + 1, atFront ? bitten : walk.end());
        }
    }
    return walk;
}

/// Pairs and their ends go in reading order, as a reader gives them.
CoveredBoard boardOf(GridSize size, std::vector<Path> paths, Obstacles obstacles = {}) {
    Generated covered = boardCoveredBy(size, std::move(paths), std::move(obstacles));
    return {std::move(covered.puzzle), std::move(covered.paths)};
}

/// Each way of making two paths one, where their tips are neighbours.
void addMergers(std::vector<CoveredBoard>& boards, const Puzzle& puzzle, std::vector<Path> paths) {
    for (std::size_t first = 0; first < paths.size(); ++first) {
        for (std::size_t second = first + 1; second < paths.size(); ++second) {
            for (int turn = 0; turn < 4; ++turn) {
                std::ranges::reverse(paths[turn % 2 == 0 ? first : second]);
                if (puzzle.canLink(paths[first].back(), paths[second].front())) {
                    std::vector<Path> merged = paths;
                    merged[first].insert(merged[first].end(), paths[second].begin(), paths[second].end());
                    merged.erase(merged.begin() + static_cast<int>(second));
                    boards.push_back(boardOf(puzzle.size, std::move(merged), puzzle.obstacles));
                }
            }
        }
    }
}

} // namespace

bool hasTaskShape(const Puzzle& puzzle) {
    return puzzle.isPlain() && puzzle.size.rows == puzzle.size.columns && puzzle.size.rows >= 2 &&
           puzzle.size.rows <= maxTaskSide && puzzle.pairs.size() <= maxTaskPairs;
}

CoveredBoard randomBoard(Random& random, GridSize size, int pairs) {
    const int count = std::clamp(pairs, 1, size.area() / 2);
    // Each path has two cells, and a random share of the rest.
    std::vector<int> cuts{0, size.area() - 2 * count};
    while (std::ssize(cuts) <= count) {
        cuts.push_back(random.between(0, cuts[1]));
    }
    std::ranges::sort(cuts);
    const Path walk = walkThroughEveryCell(random, size);
    std::vector<Path> paths;
    paths.reserve(count);
    for (int path = 0; path < count; ++path) {
        paths.emplace_back(walk.begin() + cuts[path] + 2 * path,
                           walk.begin() + cuts[path + 1] + 2 * (path + 1));
    }
    return boardOf(size, std::move(paths));
}

CoveredBoard withObstacles(CoveredBoard board, Random& random) {
    const GridSize size = board.puzzle.size;
    Obstacles obstacles;
    if (board.paths.size() > 1) {
        const auto shortest =
            std::ranges::min_element(board.paths, {}, [](const Path& path) { return path.size(); });
        for (const Cell cell : *shortest) {
            obstacles.setBlocked(cell);
        }
        board.paths.erase(shortest);
    }
    const Answer cover = answerFrom(size, board.paths);
    for (int attempt = 0; attempt < size.rows; ++attempt) {
        const Cell cell = size.cellAt(random.below(size.area()));
        const Side side = allSides[random.below(4)];
        if (size.contains(neighbour(cell, side)) && (cover[size.indexOf(cell)] & side) == 0) {
            obstacles.setWall(cell, side);
        }
    }
    return boardOf(size, std::move(board.paths), std::move(obstacles));
}

std::vector<CoveredBoard> simplerThan(const Puzzle& puzzle, const Answer& cover) {
    const int side = std::max(puzzle.size.rows, puzzle.size.columns);
    const auto pairs = static_cast<int>(puzzle.pairs.size());
    std::vector<CoveredBoard> simpler;
    for (int smaller = 2; smaller < side && smaller * smaller < puzzle.size.area();
         smaller += 1 + smaller / 12) {
        // The same boards come up for every puzzle, so that a caller can skip those that it has tried.
        Random random(smaller);
        for (int sample = 0; sample < (smaller <= 5 ? 12 : 2); ++sample) {
            simpler.push_back(
                randomBoard(random, {smaller, smaller}, sample % 2 == 0 ? 1 + sample / 2 : pairs));
        }
    }
    if (const Scorecard card = scoreAnswer(puzzle, cover); card.isFull()) {
        addMergers(simpler, puzzle, card.paths);
    }
    return simpler;
}

} // namespace triptych::links::testing
