#pragma once

#include "core/knights/hint.h"
#include "ui/puzzles/knights/core_names.h"

#include <QString>

namespace triptych::ui::knights {

/// Each press of Hint tells more.
enum class HintDepth { Where, Why, Move };

[[nodiscard]] QString describeHint(const Hint& hint, HintDepth depth, const Position& position);

} // namespace triptych::ui::knights
