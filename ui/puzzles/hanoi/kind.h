#pragma once

#include "ui/view/puzzle_kind.h"

namespace triptych::ui {

[[nodiscard]] const PuzzleKind& hanoiKind();

} // namespace triptych::ui
