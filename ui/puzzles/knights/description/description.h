#pragma once

#include "ui/common/puzzle/puzzle_description.h"

namespace triptych::ui::knights {

[[nodiscard]] const PuzzleDescription& description();

} // namespace triptych::ui::knights
