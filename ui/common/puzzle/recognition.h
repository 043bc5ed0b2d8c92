#pragma once

#include "ui/common/files/file_result.h"
#include "ui/common/puzzle/puzzle_description.h"

namespace triptych::ui {

/// Reads the text as the strictest of the puzzles that it fits. When it fits none, the error is that of the
/// puzzle that it resembles.
[[nodiscard]] Result<AnyPuzzle> parseAnyPuzzle(const PuzzleText& text, PuzzleDescriptions candidates);
[[nodiscard]] Result<AnyPuzzle> readAnyPuzzle(std::string_view bytes, PuzzleDescriptions candidates);
/// A fault in the text reads `FILE:LINE:COLUMN: what is wrong`.
[[nodiscard]] FileResult<AnyPuzzle> readPuzzleFile(const QString& path, PuzzleDescriptions candidates);

} // namespace triptych::ui
