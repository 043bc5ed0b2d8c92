#pragma once

#include "core/knights/position.h"

#include <optional>

namespace triptych::knights {

/// A move that keeps to a shortest way, and the plan that it belongs to.
struct Hint {
    Move move;
    Cell meeting;
    /// Set when the move heads for the square where the king is to mount.
    std::optional<Cell> pickup;
    /// The fewest moves still needed, this one included.
    int remaining = 0;
};

/// Nothing if the pieces have gathered, or never can.
[[nodiscard]] std::optional<Hint> hintFor(const Position& position);

} // namespace triptych::knights
