#pragma once

#include "core/common/grid.h"

#include <string>
#include <vector>

namespace triptych::knights {

/// Row 0 is the bottom rank, written "1"; column 0 is "A".
struct Puzzle {
    GridSize size;
    Cell king;
    /// No two share a square; the king may stand on one.
    std::vector<Cell> knights;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// "A" to "Z", then "AA", "AB" and so on.
[[nodiscard]] std::string columnName(int column);
/// Such as "D4".
[[nodiscard]] std::string squareName(Cell square);

} // namespace triptych::knights
