#pragma once

#include "core/links/generator.h"

#include <cstdint>
#include <span>
#include <stop_token>

namespace triptych::links {

/// What to ask of the generator for one level's board.
struct Level {
    /// The hardest rule that solving the board takes, as `gradeOf` finds it.
    Rule rule{};
    int side = 0;
    std::uint64_t seed = 0;
    Style style = Style::Tight;
    int blockedCells = 0;
    int walls = 0;
};

/// Easiest first. Each rule, and each kind of obstacle, first appears on a small board.
[[nodiscard]] std::span<const Level> ladder();

/// It has exactly one full cover, unless a stop was requested.
[[nodiscard]] Generated generateLevel(const Level& level, const std::stop_token& stop = {});

} // namespace triptych::links
