#pragma once

#include "core/catalog/catalog.h"
#include "ui/common/files/file_result.h"

namespace triptych::ui {

/// A fault in the text reads `FILE:LINE:COLUMN: what is wrong`. Without `id` the puzzle is told from the
/// text.
[[nodiscard]] FileResult<AnyPuzzle> readPuzzleFile(const QString& path,
                                                   std::optional<PuzzleId> id = std::nullopt);
[[nodiscard]] FileResult<AnyPuzzle> readPuzzleFromStandardInput(std::optional<PuzzleId> id = std::nullopt);

/// What stands for standard input in `FILE:LINE:COLUMN`.
[[nodiscard]] QString standardInputName();

} // namespace triptych::ui
