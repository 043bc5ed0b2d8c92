#pragma once

#include "core/common/step_number.h"

#include <QString>

namespace triptych::ui {

/// For people to read: from five digits up, grouped in threes as the current language does.
[[nodiscard]] QString formatCount(StepNumber count);

/// For tight places: as `formatCount` up to `longest`, then such as "3.4 × 10³⁰".
[[nodiscard]] QString formatCountBriefly(StepNumber count, StepNumber longest = 999'999'999'999);

/// Reads a count as people type it, with or without grouping.
[[nodiscard]] std::optional<StepNumber> parseCount(const QString& text);

/// An `int` with the same plural form: `tr("%1 move(s)", nullptr, pluralOf(n)).arg(formatCount(n))`.
[[nodiscard]] int pluralOf(StepNumber count);

} // namespace triptych::ui
