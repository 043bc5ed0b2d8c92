#pragma once

#include "core/links/puzzle.h"
#include "core/text/tokens.h"

#include <string>
#include <vector>

namespace triptych::links {

struct WrittenEnd {
    std::string label;
    Cell cell;
    TextPlace place;
};

/// What every format comes down to, before the ends are paired.
struct WrittenBoard {
    GridSize size;
    /// No two share a cell.
    std::vector<WrittenEnd> ends;
    /// Where the board begins in the text.
    TextPlace place;
};

/// `.`, `-`, `_` or zero.
[[nodiscard]] bool isFreeMark(const Token& cell);
/// A free mark, one letter or a number.
[[nodiscard]] bool isCellWord(const Token& word);
/// Of a number, its digits without leading zeros; of a letter, itself.
[[nodiscard]] std::string labelOf(const Token& colour);

[[nodiscard]] Result<Draft> pairIntoDraft(const WrittenBoard& board);
/// Also refuses a lone end, and a board with no pair.
[[nodiscard]] Result<Puzzle> pairIntoPuzzle(const WrittenBoard& board);

} // namespace triptych::links
