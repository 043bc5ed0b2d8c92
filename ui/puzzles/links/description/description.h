#pragma once

#include "ui/common/puzzle/puzzle_description.h"

namespace triptych::ui::links {

[[nodiscard]] const PuzzleDescription& description();

} // namespace triptych::ui::links
