#pragma once

#include "core/links/format/written_board.h"
#include "core/text/puzzle_text.h"

#include <span>
#include <vector>

namespace triptych::links {

/// Removes the lines such as `wall 1 1 down` from the text, and returns them.
[[nodiscard]] std::vector<Line> takeWallLines(PuzzleText& text);

[[nodiscard]] Result<WrittenBoard> withWalls(WrittenBoard board, std::span<const Line> wallLines);

} // namespace triptych::links
