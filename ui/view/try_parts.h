#pragma once

#include "core/common/step_number.h"
#include "ui/view/control.h"

#include <optional>

/// What Try has in common in every puzzle.
namespace triptych::ui {

class Workbench;

struct TryActions {
    std::function<void()> hint;
    std::function<void()> finish;
    bool finished = false;
};

/// Hint, Finish from here, and Start afresh.
[[nodiscard]] Controls tryControls(Workbench& workbench, const TryActions& actions);

/// How an attempt stands, in a puzzle that counts moves.
struct MoveTally {
    StepNumber made = 0;
    /// Nothing when the goal cannot be reached from here.
    std::optional<StepNumber> stillNeeded;
    StepNumber optimum = 0;
};

/// Moves made, the fewest still needed, and the moves wasted.
[[nodiscard]] std::vector<Readout> tallyReadouts(const MoveTally& tally);
/// "Your turn", or once nothing is needed, the result beside the optimum.
[[nodiscard]] Headline tallyHeadline(const MoveTally& tally);
/// A sentence on what one move cost, from the fewest needed before and after it.
[[nodiscard]] QString describeCost(StepNumber neededBefore, StepNumber neededAfter);

} // namespace triptych::ui
