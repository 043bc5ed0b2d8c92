#pragma once

#include "core/common/error.h"
#include "core/knights/puzzle.h"

#include <string>
#include <string_view>

namespace triptych {
struct PuzzleText;
}

namespace triptych::knights {

/// Takes UTF-8, in any form that docs/formats.md lists.
[[nodiscard]] Result<Puzzle> readPuzzle(std::string_view bytes);
/// The same, for a text that is already split into lines.
[[nodiscard]] Result<Puzzle> parsePuzzle(const PuzzleText& text);
/// The task's input. Reading it gives the same puzzle, with the knights in the same order.
[[nodiscard]] std::string writePuzzle(const Puzzle& puzzle);

} // namespace triptych::knights
