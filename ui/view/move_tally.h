#pragma once

#include "ui/view/narration.h"

#include <optional>

/// The words of Try in a puzzle that counts moves.
namespace triptych::ui {

/// How an attempt stands, in a puzzle that counts moves.
struct MoveTally {
    StepNumber made = 0;
    /// Nothing when the goal cannot be reached from here.
    std::optional<StepNumber> stillNeeded;
    StepNumber optimum = 0;

    [[nodiscard]] Finish finish() const;
};

/// The moves made. With assistance, also the fewest still needed and the moves wasted.
[[nodiscard]] std::vector<Readout> tallyReadouts(const MoveTally& tally, bool assisted);
/// "Your turn", or once nothing is needed, the result beside the optimum.
[[nodiscard]] Headline tallyHeadline(const MoveTally& tally);
/// A sentence on what one move cost, from the fewest needed before and after it.
[[nodiscard]] QString describeCost(StepNumber neededBefore, StepNumber neededAfter);

} // namespace triptych::ui
