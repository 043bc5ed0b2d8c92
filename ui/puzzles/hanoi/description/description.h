#pragma once

#include "ui/common/puzzle/puzzle_description.h"

namespace triptych::ui::hanoi {

[[nodiscard]] const PuzzleDescription& description();

} // namespace triptych::ui::hanoi
