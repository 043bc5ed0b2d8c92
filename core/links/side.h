#pragma once

#include "core/common/grid.h"

#include <array>
#include <cstdint>

namespace triptych::links {

/// The value is the link's bit in the task's output.
enum Side : std::uint8_t { Up = 1, Right = 2, Down = 4, Left = 8 };

inline constexpr std::array<Side, 4> allSides{Up, Right, Down, Left};

/// The cell on that side, which may be off the board.
[[nodiscard]] constexpr Cell neighbour(Cell cell, Side side) {
    return cell + Cell{static_cast<int>(side == Down) - static_cast<int>(side == Up),
                       static_cast<int>(side == Right) - static_cast<int>(side == Left)};
}

[[nodiscard]] constexpr Side opposite(Side side) {
    return static_cast<Side>(side < Down ? side << 2U : side >> 2U);
}

/// The side of `from` that faces `to`, its neighbour.
[[nodiscard]] constexpr Side sideTowards(Cell from, Cell to) {
    if (from.row == to.row) {
        return to.column > from.column ? Right : Left;
    }
    return to.row > from.row ? Down : Up;
}

[[nodiscard]] constexpr bool areNeighbours(Cell a, Cell b) {
    const Cell gap = a - b;
    return gap.row * gap.row + gap.column * gap.column == 1;
}

} // namespace triptych::links
