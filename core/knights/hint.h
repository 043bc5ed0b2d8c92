#pragma once

#include "core/knights/gathering.h"

#include <optional>
#include <stop_token>

namespace triptych::knights {

/// A move that keeps to a shortest way, the plan that it belongs to, and what other plans would cost.
struct Hint {
    struct Rival {
        Cell square;
        int moves = 0;
    };

    Move move;
    Gathering plan;
    /// Set when the move heads for the square where the king is to mount.
    std::optional<Cell> pickup;
    /// The cheapest other meeting square. It is not looked for among thousands of knights.
    std::optional<Rival> rival{};
    /// What the king would add the other way: on foot if the plan has him ride, or else by the cheapest ride.
    /// Nothing if he has mounted already, or has no knight to ride.
    std::optional<int> otherWay{};
};

/// Nothing if the pieces have gathered, if they never can, or if stopped.
[[nodiscard]] std::optional<Hint> hintFor(const Position& position, const std::stop_token& stop = {});

} // namespace triptych::knights
