#pragma once

#include "core/text/opening.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace triptych {

/// The part of a file that holds the puzzle: no comments, no labels and no `Output:` section.
struct PuzzleText {
    /// At least one, and each has content.
    std::vector<Line> lines;
    /// Lines of nothing but delimiters. In a spreadsheet they may be rows of free cells.
    std::vector<Line> emptyRows;
    Opening opening;

    /// The lines from the opening on, without the titles above it.
    [[nodiscard]] std::span<const Line> body() const { return std::span(lines).subspan(opening.index); }
};

[[nodiscard]] Result<PuzzleText> readPuzzleText(std::string_view bytes);

/// The error to give if another puzzle begins in these lines.
[[nodiscard]] std::optional<Error> findSecondPuzzle(std::span<const Line> lines);
/// Refuses any lines that are left over after a whole puzzle.
[[nodiscard]] Result<void> expectNoMore(std::span<const Line> lines);

/// A board's number of rows or columns, within the limit. The token is a number.
[[nodiscard]] Result<int> readSide(const Token& number);

} // namespace triptych
