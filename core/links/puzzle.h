#pragma once

#include "core/common/grid.h"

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

/// The value is the link's bit in the task's output.
enum Side : std::uint8_t { Up = 1, Right = 2, Down = 4, Left = 8 };

/// The task's output: for each cell, row by row, the sum of the sides that it links through.
using Answer = std::vector<std::uint8_t>;

/// Side-adjacent cells, starting from one end of a pair.
using Path = std::vector<Cell>;

} // namespace triptych::links
