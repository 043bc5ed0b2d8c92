#pragma once

#include "ui/view/puzzle_kind.h"

namespace triptych::ui::links {

[[nodiscard]] const PuzzleKind& kind();

} // namespace triptych::ui::links
