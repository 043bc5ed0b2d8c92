#pragma once

#include "core/common/error.h"
#include "core/hanoi/puzzle.h"

#include <string>
#include <string_view>

namespace triptych {
struct PuzzleText;
}

namespace triptych::hanoi {

/// Takes UTF-8, in any form that docs/formats.md lists.
[[nodiscard]] Result<Puzzle> readPuzzle(std::string_view bytes);
/// The same, for a text that is already split into lines.
[[nodiscard]] Result<Puzzle> parsePuzzle(const PuzzleText& text);
/// For a text that is known to be of this puzzle. A lone number n is then the classic task: n pink disks from
/// peg 1 to peg 3.
[[nodiscard]] Result<Puzzle> parseChosenPuzzle(const PuzzleText& text);
/// The task's input: one digit for a whole tower, otherwise one a disk. Reading it gives the same puzzle.
[[nodiscard]] std::string writePuzzle(const Puzzle& puzzle);

} // namespace triptych::hanoi
