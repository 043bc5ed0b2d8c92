#include "ui/shell/panel/step_rows.h"

#include <algorithm>

namespace triptych::ui {

StepRows::StepRows(StepNumber length, std::span<const StepNumber> headingPlaces)
    : m_length(length), m_starts(headingPlaces) {}

StepNumber StepRows::rowOf(StepNumber step) const {
    return step + (std::ranges::lower_bound(m_starts, step) - m_starts.begin());
}

StepRows::Row StepRows::at(StepNumber row) const {
    const auto headingRow = [this](const StepNumber& start) {
        return start + 1 + (&start - m_starts.data());
    };
    const auto next = std::ranges::lower_bound(m_starts, row, {}, headingRow);
    const auto headingsAbove = static_cast<int>(next - m_starts.begin());
    if (next != m_starts.end() && headingRow(*next) == row) {
        return {*next, headingsAbove};
    }
    return {row - headingsAbove};
}

} // namespace triptych::ui
