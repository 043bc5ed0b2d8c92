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
    std::vector<WrittenEnd> ends{};
    /// Where the board begins in the text.
    TextPlace place{};
    Obstacles obstacles{};
    /// The cells of a grid that hold `0`, `-` or `_`, which may yet turn out to be ends.
    std::vector<WrittenEnd> doubtfulCells{};
    bool hasDots = false;
};

/// `.`, `-`, `_` or zero.
[[nodiscard]] bool isFreeMark(const Token& cell);
[[nodiscard]] bool isBlockedMark(const Token& cell);
/// Whether a label is neither a letter nor a number.
[[nodiscard]] bool isPunctuation(std::string_view label);
/// A number, or any one character.
[[nodiscard]] bool isCellWord(const Token& word);
/// Of a number, its digits without leading zeros; of any other character, itself.
[[nodiscard]] std::string labelOf(const Token& colour);

/// In a grid that also has dots, each of `0`, `-` and `_` that occurs exactly twice is a colour.
[[nodiscard]] WrittenBoard withDoubtfulCellsSettled(WrittenBoard board);

[[nodiscard]] Result<void> refuseThirdEnd(const WrittenBoard& board);
/// Also refuses a third end.
[[nodiscard]] Result<Draft> pairIntoDraft(const WrittenBoard& board);
/// Also refuses a lone end, and a board with no pair.
[[nodiscard]] Result<Puzzle> pairIntoPuzzle(const WrittenBoard& board);

} // namespace triptych::links
