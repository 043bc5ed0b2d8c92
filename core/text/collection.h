#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace triptych {

/// One puzzle of a file that may hold several, with its titles.
struct PuzzlePart {
    std::string text;
    /// The number in the file of the first line of `text`. `readPuzzleText` takes it.
    int firstLine = 1;
};

/// Splits UTF-8 where each puzzle begins. It goes by the shape of the lines, so a fault in one puzzle leaves
/// the others readable. A text with one puzzle, or with none, is one part.
[[nodiscard]] std::vector<PuzzlePart> splitPuzzles(std::string_view text);

} // namespace triptych
