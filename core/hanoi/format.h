#pragma once

#include "core/common/error.h"
#include "core/hanoi/puzzle.h"

#include <string>
#include <string_view>

namespace triptych {
struct PuzzleText;
}

namespace triptych::hanoi {

/// Takes a file's bytes as they are, in any form that docs/formats.md lists.
[[nodiscard]] Result<Puzzle> readPuzzle(std::string_view bytes);
/// The same, for a text that is already split into lines.
[[nodiscard]] Result<Puzzle> parsePuzzle(const PuzzleText& text);
/// The task's input: one digit for a whole tower, otherwise one a disk. Reading it gives the same puzzle.
[[nodiscard]] std::string writePuzzle(const Puzzle& puzzle);

} // namespace triptych::hanoi
