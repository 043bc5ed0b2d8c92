#pragma once

#include "core/knights/puzzle.h"

#include <cstdint>
#include <optional>
#include <set>
#include <stop_token>

namespace triptych::knights {

/// What a player has to see in order to find a best gathering, from the simplest.
enum class Idea {
    Jumping,     ///< Every board has this one.
    Riding,      ///< It is cheaper than walking.
    EmptySquare, ///< No piece starts on a best square.
    WalkToMount, ///< The king walks to his knight.
    Detour,      ///< The carrier leaves its shortest way.
    KingDecides, ///< No square that is best for the knights alone is best with the king.
    FarPickup,   ///< The king mounts more than two steps from his start.
};

struct Grade {
    int moves = 0;
    int bestSquares = 0;
    std::set<Idea> ideas{};

    /// Rises with the ideas needed, and falls when several squares are best.
    [[nodiscard]] int difficulty() const;
};

/// Nothing if the pieces cannot gather, or if stopped.
[[nodiscard]] std::optional<Grade> gradeOf(const Puzzle& puzzle, const std::stop_token& stop = {});

inline constexpr int levelCount = 30;

/// The idea that a level is the first to need. Levels count from 0.
[[nodiscard]] std::optional<Idea> newIdeaOf(int level);
/// The first board, seed by seed, that the solver finds to suit the level.
[[nodiscard]] Puzzle levelPuzzle(int level);

enum class Difficulty { Easy, Medium, Hard };

/// The easiest, the middle or the hardest of several boards drawn from the seed. Nothing if stopped.
[[nodiscard]] std::optional<Puzzle> generateGraded(GridSize size, int knightCount, Difficulty difficulty,
                                                   std::uint64_t seed, const std::stop_token& stop = {});

} // namespace triptych::knights
