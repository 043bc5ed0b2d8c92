#pragma once

#include "core/common/step_number.h"

#include <span>

namespace triptych::ui {

/// Numbers the rows of the step list: the start, then each chapter's heading before its steps.
class StepRows {
public:
    struct Row {
        /// For a heading, the steps done before its chapter.
        StepNumber step = 0;
        /// Which chapter this is the heading of, or -1 for a step.
        int chapter = -1;
    };

    StepRows(StepNumber length, std::span<const StepNumber> chapterStarts);

    [[nodiscard]] StepNumber count() const { return rowOf(m_length) + 1; }
    [[nodiscard]] StepNumber rowOf(StepNumber step) const;
    [[nodiscard]] Row at(StepNumber row) const;

private:
    StepNumber m_length;
    std::span<const StepNumber> m_starts;
};

} // namespace triptych::ui
