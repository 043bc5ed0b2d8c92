#pragma once

#include "ui/common/puzzle/puzzle_description.h"

namespace triptych::ui {

/// Every puzzle, in the order of the window's tabs.
[[nodiscard]] PuzzleDescriptions puzzleDescriptions();
/// Null when there is none with this id.
[[nodiscard]] const PuzzleDescription* puzzleDescription(const QString& id);

} // namespace triptych::ui
