#pragma once

#include "ui/view/puzzle_kind.h"

#include <span>

namespace triptych::ui {

/// Every puzzle, in the order of the window's tabs.
[[nodiscard]] std::span<const PuzzleKind* const> puzzleKinds();
/// Null when there is none with this id.
[[nodiscard]] const PuzzleKind* puzzleKind(const QString& id);

} // namespace triptych::ui
