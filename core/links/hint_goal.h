#pragma once

#include "core/links/completion.h"
#include "core/links/drawing.h"
#include "core/links/solver/solver.h"

#include <optional>
#include <vector>

namespace triptych::links {

enum class Prospect {
    Completable, ///< A full cover keeps all that is drawn.
    MustChange,  ///< It is proved that none does.
    NoFullCover, ///< The board has none, whatever is drawn.
    Unknown,     ///< Time ran out.
};

/// The answer that hints lead towards, and whether the drawing can stay as it is.
struct HintGoal {
    Prospect prospect = Prospect::Unknown;
    /// Pairs whose paths no full cover keeps together.
    std::vector<int> mustChange{};
    /// For each pair, its path or nothing. It keeps as much of the drawing as was found
    /// possible. Empty if no answer is known.
    std::vector<Path> paths{};
};

/// `best` is the solver's answer so far, if it has one.
[[nodiscard]] HintGoal hintGoalFor(const Drawing& drawing, const std::optional<Solution>& best,
                                   const CompletionOptions& options = {});

} // namespace triptych::links
