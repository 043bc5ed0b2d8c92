#pragma once

#include "core/common/outcome.h"
#include "core/knights/gathering.h"

#include <optional>
#include <stop_token>

namespace triptych::knights {

/// Why the pieces cannot gather. The king can walk anywhere, so it is always two knights that never meet.
struct Obstacle {
    enum class Kind {
        Stuck,     ///< `knight` has no move at all, and `other` cannot come to it.
        Separated, ///< Both can move, but no square is within reach of both.
    };

    Kind kind = Kind::Separated;
    Cell knight;
    Cell other;

    friend bool operator==(const Obstacle&, const Obstacle&) = default;
};

struct Solution {
    /// Solved, Impossible or Cancelled.
    Outcome outcome = Outcome::Cancelled;
    /// When solved: at the first of the best squares, row by row from A1.
    std::optional<Gathering> gathering{};
    /// When impossible.
    std::optional<Obstacle> obstacle{};
};

[[nodiscard]] Solution solve(const Puzzle& puzzle, const std::stop_token& stop = {});
[[nodiscard]] Solution solve(const Position& position, Riding riding = Riding::Allowed,
                             const std::stop_token& stop = {});

/// The number alone, without the cost of routes. Nothing if the pieces cannot gather, or if stopped.
[[nodiscard]] std::optional<int> fewestMoves(const Puzzle& puzzle, const std::stop_token& stop = {});
[[nodiscard]] std::optional<int> fewestMoves(const Position& position, const std::stop_token& stop = {});

/// Nothing if the pieces can gather.
[[nodiscard]] std::optional<Obstacle> obstacleOf(const Position& position);

} // namespace triptych::knights
