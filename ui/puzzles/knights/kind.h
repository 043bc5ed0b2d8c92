#pragma once

#include "ui/view/puzzle_kind.h"

namespace triptych::ui::knights {

[[nodiscard]] const PuzzleKind& kind();

} // namespace triptych::ui::knights
