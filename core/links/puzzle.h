#pragma once

#include "core/links/obstacles.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace triptych::links {

struct Pair {
    /// As the input spelled it: "R", or "12".
    std::string label;
    std::array<Cell, 2> ends;

    friend bool operator==(const Pair&, const Pair&) = default;
};

/// Row 0 is at the top. Readers give pairs, and each pair's ends, in reading order.
struct Puzzle {
    GridSize size;
    std::vector<Pair> pairs;
    /// All are on the board, and no end is in a blocked cell.
    Obstacles obstacles{};

    /// Whether the board has neither blocked cells nor walls, as in the task.
    [[nodiscard]] bool isPlain() const { return obstacles.empty(); }
    /// Whether the cell is on the board and not blocked.
    [[nodiscard]] bool isPlayable(Cell cell) const {
        return size.contains(cell) && !obstacles.isBlocked(cell);
    }
    /// The number of cells in a full cover.
    [[nodiscard]] int playableArea() const { return size.area() - obstacles.blockedCount(); }
    /// Whether a path may leave the cell through that side: both cells are playable, with no wall between.
    [[nodiscard]] bool canLink(Cell cell, Side side) const {
        return isPlayable(cell) && isPlayable(neighbour(cell, side)) && !obstacles.hasWall(cell, side);
    }
    [[nodiscard]] bool canLink(Cell a, Cell b) const {
        return areNeighbours(a, b) && canLink(a, sideTowards(a, b));
    }

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// An end whose partner is not on the board yet.
struct LoneEnd {
    std::string label;
    Cell cell;

    friend bool operator==(const LoneEnd&, const LoneEnd&) = default;
};

/// A board being edited: it may have half-placed pairs, or no pair at all.
struct Draft {
    Puzzle puzzle;
    std::vector<LoneEnd> loneEnds;

    friend bool operator==(const Draft&, const Draft&) = default;
};

/// The task's output: for each cell, row by row, the sum of the sides that it links through.
using Answer = std::vector<std::uint8_t>;

/// Side-adjacent cells, starting from one end of a pair.
using Path = std::vector<Cell>;

} // namespace triptych::links
