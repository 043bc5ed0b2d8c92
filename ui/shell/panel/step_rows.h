#pragma once

#include "core/common/step_number.h"

#include <algorithm>
#include <span>

namespace triptych::ui {

/// Numbers the rows of the step list: the start, then the steps, with headings between them. A heading is a
/// chapter's title, or a variation that leaves there.
class StepRows {
public:
    struct Row {
        /// For a heading, the steps done before it.
        StepNumber step = 0;
        /// Which heading this is, or -1 for a step.
        int heading = -1;
    };

    StepRows(StepNumber length, std::span<const StepNumber> headingPlaces);

    [[nodiscard]] StepNumber count() const {
        return m_length + 1 + (std::ranges::upper_bound(m_starts, m_length) - m_starts.begin());
    }
    [[nodiscard]] StepNumber rowOf(StepNumber step) const;
    [[nodiscard]] Row at(StepNumber row) const;

private:
    StepNumber m_length;
    std::span<const StepNumber> m_starts;
};

} // namespace triptych::ui
