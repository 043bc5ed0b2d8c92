#pragma once

#include "core/links/timeline.h"

#include <optional>
#include <vector>

namespace triptych::links {

// In this file `goal` is a legal answer: for each pair its whole path, or nothing.

/// The strokes that turn the drawing into `goal`, keeping all that agrees with it. Those that only shorten
/// a path or erase a link come first.
[[nodiscard]] std::vector<Stroke> strokesTowards(const Drawing& drawing, const std::vector<Path>& goal);

enum class HintReason {
    TakeBack,   ///< The path leaves the goal here.
    OnlyWay,    ///< The path can go nowhere else.
    SavesCell,  ///< The cell has just two ways in and out, and this is one.
    LeadsToGoal ///< Nothing simple forces the move; it is the goal's.
};

struct Hint {
    Move move;
    HintReason reason{};
};

/// The simplest reason for a move that extends a path towards a full cover.
[[nodiscard]] HintReason reasonFor(const Drawing& drawing, const Move& move);

/// The next move towards `goal` that is easiest to explain, if the drawing is not there yet.
/// Among equals it carries on with a path already begun.
[[nodiscard]] std::optional<Hint> hintTowards(const Drawing& drawing, const std::vector<Path>& goal);

} // namespace triptych::links
