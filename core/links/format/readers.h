#pragma once

#include "core/links/format/written_board.h"
#include "core/text/puzzle_text.h"

#include <span>

namespace triptych::links {

/// The task's input and its everyday variants: with or without a size, spaced, or from a spreadsheet.
[[nodiscard]] Result<WrittenBoard> readGrid(const PuzzleText& text);

// Each of these takes the lines from the format's signature on.
[[nodiscard]] Result<WrittenBoard> readPuzzLink(std::span<const Line> lines);
[[nodiscard]] Result<WrittenBoard> readPzprv3(std::span<const Line> lines);
/// A problem of the Algorithm Design Contest, on one layer.
[[nodiscard]] Result<WrittenBoard> readDesignContest(std::span<const Line> lines);

} // namespace triptych::links
