#pragma once

#include "core/links/format/written_board.h"
#include "core/text/puzzle_text.h"

#include <span>

namespace triptych::links {

/// Reads the text in whichever of the formats below it has, with its walls.
[[nodiscard]] Result<WrittenBoard> readWrittenBoard(const PuzzleText& text);

/// The task's input and its everyday variants: with or without a size, spaced, or from a spreadsheet.
[[nodiscard]] Result<WrittenBoard> readGrid(const PuzzleText& text);

/// Whether puzz.link means this puzzle by the name. It may end in a mode, such as `_edit`.
[[nodiscard]] bool isNumberlinkName(std::string_view name);

// Each of these takes the lines from the format's signature on.
[[nodiscard]] Result<WrittenBoard> readPuzzLink(std::span<const Line> lines);
[[nodiscard]] Result<WrittenBoard> readPzprv3(std::span<const Line> lines);
/// A problem of the Algorithm Design Contest, on one layer.
[[nodiscard]] Result<WrittenBoard> readDesignContest(std::span<const Line> lines);

} // namespace triptych::links
