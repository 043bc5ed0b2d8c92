#pragma once

#include "ui/view/puzzle_kind.h"

/// The best that has been reached on each level, kept between runs. Levels count from 0.
namespace triptych::ui {

[[nodiscard]] Finish levelProgress(const PuzzleKind& kind, int level);
/// A worse result leaves a better one standing.
void recordLevel(const PuzzleKind& kind, int level, Finish finish);
/// For every puzzle, since the next student at a school computer wants a fresh start.
void clearLevelProgress();

} // namespace triptych::ui
