#pragma once

#include "ui/document/lesson.h"
#include "ui/export/progress.h"

namespace triptych::ui {

inline constexpr int mostWorksheetPuzzles = 60;
inline constexpr int mostWorksheetVariants = 50;

/// A PDF of different puzzles under their rules, and from a new page on, the answer key.
struct Worksheet {
    const PuzzleKind* kind = nullptr;
    RandomShape shape;
    /// Of the first puzzle. The others take the next seeds, skipping any that repeats a puzzle.
    quint64 seed = 1;
    int count = 4;
    Theme theme = printTheme();
    /// Sheets with different puzzles, one for each student. They share one key.
    int variants = 1;
    /// From easy to hard, in place of the shape's own difficulty.
    bool rises = false;
    /// The teacher's own inputs, which come first on every sheet and count towards `count`.
    QStringList ownInputs{};
};

/// The lesson's different boards of that puzzle, in order.
[[nodiscard]] QStringList inputsOf(const Lesson& lesson, const PuzzleKind& kind);

[[nodiscard]] FileResult<void> writeMaterial(const Worksheet& worksheet, QIODevice& file,
                                             const Progress& progress);

} // namespace triptych::ui
