#pragma once

#include "ui/view/puzzle_kind.h"

namespace triptych::ui::hanoi {

[[nodiscard]] const PuzzleKind& kind();

} // namespace triptych::ui::hanoi
