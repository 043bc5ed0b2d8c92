#pragma once

#include "ui/document/snapshot.h"

#include <tl/expected.hpp>

namespace triptych::ui {

/// Both ends are included, and either may be `lastStep`.
struct StepRange {
    StepNumber first = 0;
    StepNumber last = lastStep;

    [[nodiscard]] StepNumber span() const { return last - first; }
};

/// The range in plain numbers, or why a timeline of this length does not hold it.
[[nodiscard]] tl::expected<StepRange, QString> fitted(StepRange range, StepNumber length);

} // namespace triptych::ui
