#pragma once

#include "core/hanoi/checker.h"
#include "ui/puzzles/hanoi/core_names.h"

#include <QString>

namespace triptych::ui {

/// A review's first fault in plain text, without its place in the answer. It is empty at full marks.
[[nodiscard]] QString describe(const hanoi::Review& review);
/// Such as "A brown disk moves only anticlockwise: 1 to 3." The colour is that of the disk being moved.
[[nodiscard]] QString describe(hanoi::BrokenRule rule, hanoi::Move move, hanoi::Colour colour);

} // namespace triptych::ui
