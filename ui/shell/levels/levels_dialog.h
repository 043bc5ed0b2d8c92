#pragma once

#include <optional>

class QWidget;

namespace triptych::ui {

class PuzzleKind;

/// Shows a puzzle's levels with the progress made, and returns the one chosen, counted from 0.
[[nodiscard]] std::optional<int> askForLevel(const PuzzleKind& kind, QWidget* parent);

} // namespace triptych::ui
