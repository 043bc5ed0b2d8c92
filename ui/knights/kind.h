#pragma once

#include "ui/puzzle/puzzle_kind.h"

namespace triptych::ui {

[[nodiscard]] const PuzzleKind& knightsKind();

} // namespace triptych::ui
