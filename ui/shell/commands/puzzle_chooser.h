#pragma once

#include "ui/document/opening.h"

class QWidget;

namespace triptych::ui {

/// Asks which puzzle to open, of a text that holds several. Null means that the person cancelled.
[[nodiscard]] const CollectedPuzzle* askForPuzzle(const std::vector<CollectedPuzzle>& puzzles,
                                                  const Theme& theme, QWidget* parent);

} // namespace triptych::ui
