#pragma once

#include "core/knights/checker.h"
#include "core/knights/solver.h"
#include "ui/puzzles/knights/core_names.h"

#include <QString>

namespace triptych::ui {

/// A review's first fault in plain text, without its place in the answer. It is empty at full marks.
[[nodiscard]] QString describe(const knights::Review& review);
/// Why the pieces cannot gather.
[[nodiscard]] QString describe(const knights::Obstacle& obstacle);

} // namespace triptych::ui
