#pragma once

#include "ui/document/snapshot.h"

#include <vector>

namespace triptych::ui {

/// Both ends are included, and either may be `lastStep`.
struct StepRange {
    StepNumber first = 0;
    StepNumber last = lastStep;

    [[nodiscard]] StepNumber span() const { return last - first; }
};

/// The range in plain numbers, or why a timeline of this length does not hold it.
[[nodiscard]] FileResult<StepRange> fitted(StepRange range, StepNumber length);

// These take a range that has been `fitted`, and include both of its ends.
/// Every step, or if there are more than `stretches` after the first, that many at even distances.
[[nodiscard]] std::vector<StepNumber> evenSteps(StepRange range, int stretches);
[[nodiscard]] std::vector<StepNumber> chapterSteps(StepRange range,
                                                   const std::vector<StepNumber>& chapterStarts);

} // namespace triptych::ui
