#pragma once

#include "core/links/deduction/grade.h"
#include "core/links/puzzle.h"

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

namespace triptych::links {

enum class Style {
    Tight, ///< As in a magazine: paths are taut, and seldom or never run alongside themselves.
    Loose, ///< As in the contest: paths wander and double back.
};

/// Up to this side, every board is made to have one solution.
inline constexpr int maxSearchedSide = 9;
/// Up to this side, a board can be asked to have one solution, or a grade.
inline constexpr int maxUniqueSide = 14;

struct GeneratorOptions {
    /// Each side from 2 to `maxBoardSide`.
    GridSize size{7, 7};
    std::uint64_t seed = 0;
    Style style = Style::Tight;
    /// From 1 to half the cells that are not blocked. By default, what suits the size.
    std::optional<int> pairs{};
    /// At most `mostObstacles(size)` of each.
    int blockedCells = 0;
    int walls = 0;
    bool unique = false;
    /// From `Easy` to `Hard`. It implies `unique`.
    std::optional<Grade> grade{};
    /// After a stop request, the result is some board with a full cover.
    std::stop_token stop{};
};

[[nodiscard]] constexpr int mostObstacles(GridSize size) {
    return size.area() / 4;
}

struct Generated {
    /// Labelled A to Z in reading order, or by numbers from 1 if there are more pairs than that.
    Puzzle puzzle;
    /// A full cover: each pair's path from `ends[0]` to `ends[1]`.
    std::vector<Path> paths;
    /// It is proved that there is no other. Where that is promised, it holds unless a number of pairs was
    /// asked for with which no such board turned up.
    bool unique = false;
    /// If a grade was asked for: the board's own, which differs only if no board of that grade turned up.
    std::optional<Grading> grading{};
};

/// The same options give the same board on every platform.
[[nodiscard]] Generated generate(const GeneratorOptions& options);

} // namespace triptych::links
