#include "core/knights/editing.h"

#include <algorithm>

namespace triptych::knights {

bool hasKnightOn(const Puzzle& puzzle, Cell square) {
    return std::ranges::find(puzzle.knights, square) != puzzle.knights.end();
}

Puzzle resized(Puzzle puzzle, GridSize size) {
    puzzle.size = size;
    puzzle.king = {std::min(puzzle.king.row, size.rows - 1), std::min(puzzle.king.column, size.columns - 1)};
    std::erase_if(puzzle.knights, [&](Cell knight) { return !size.contains(knight); });
    return puzzle;
}

Puzzle withKnightToggled(Puzzle puzzle, Cell square) {
    if (std::erase(puzzle.knights, square) == 0) {
        puzzle.knights.push_back(square);
    }
    return puzzle;
}

Puzzle withKnightsEverywhere(Puzzle puzzle) {
    std::vector<bool> taken(puzzle.size.area());
    for (const Cell knight : puzzle.knights) {
        taken[puzzle.size.indexOf(knight)] = true;
    }
    for (int index = 0; index < puzzle.size.area(); ++index) {
        if (!taken[index]) {
            puzzle.knights.push_back(puzzle.size.cellAt(index));
        }
    }
    return puzzle;
}

Puzzle withKnightMoved(Puzzle puzzle, Cell from, Cell to) {
    if (!hasKnightOn(puzzle, to)) {
        std::ranges::replace(puzzle.knights, from, to);
    }
    return puzzle;
}

} // namespace triptych::knights
