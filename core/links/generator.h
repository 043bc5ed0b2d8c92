#pragma once

#include "core/links/puzzle.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace triptych::links {

enum class Style {
    Tight, ///< As in a magazine: paths are taut, and seldom or never run alongside themselves.
    Loose, ///< As in the contest: paths wander and double back.
};

struct GeneratorOptions {
    /// Each side from 2 to `maxBoardSide`.
    GridSize size{7, 7};
    std::uint64_t seed = 0;
    Style style = Style::Tight;
    /// From 1 to half the area. By default, what suits the size.
    std::optional<int> pairs{};
};

struct Generated {
    /// Labelled A to Z in reading order, or by numbers from 1 if there are more pairs than that.
    Puzzle puzzle;
    /// A full cover: each pair's path from `ends[0]` to `ends[1]`.
    std::vector<Path> paths;
    /// It is proved that there is no other. This always holds up to `maxUniqueSide`, unless a number of
    /// pairs was asked for with which no such board turned up.
    bool unique = false;
};

inline constexpr int maxUniqueSide = 9;

/// The same options give the same board on every platform.
[[nodiscard]] Generated generate(const GeneratorOptions& options);

} // namespace triptych::links
