#pragma once

#include "core/knights/gathering.h"

#include <optional>
#include <stop_token>

namespace triptych::knights {

/// A move that keeps to a shortest way, and the plan that it belongs to.
struct Hint {
    Move move;
    Gathering plan;
    /// Set when the move heads for the square where the king is to mount.
    std::optional<Cell> pickup;
};

/// Nothing if the pieces have gathered, if they never can, or if stopped.
[[nodiscard]] std::optional<Hint> hintFor(const Position& position, const std::stop_token& stop = {});

} // namespace triptych::knights
