#pragma once

#include "ui/common/files/saving.h"
#include "ui/export/progress.h"
#include "ui/view/puzzle_kind.h"

namespace triptych::ui {

inline constexpr int mostWorksheetPuzzles = 60;

/// A PDF of different random puzzles under their rules, and from a new page on, the answer key.
struct Worksheet {
    const PuzzleKind* kind = nullptr;
    RandomShape shape;
    /// Of the first puzzle. The others take the next seeds, skipping any that repeats a puzzle.
    quint64 seed = 1;
    int count = 4;
    Theme theme = printTheme();
};

[[nodiscard]] FileResult<SaveEnd> save(const Worksheet& worksheet, const QString& path,
                                       const Progress& progress = {});

} // namespace triptych::ui
