#include "core/links/format/written_board.h"

#include "core/text/characters.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace triptych::links {
namespace {

constexpr int maxLabelDigits = 9;

using EndCounts = std::map<std::string, int, std::less<>>;

int countOf(const EndCounts& counts, const std::string& label) {
    const auto found = counts.find(label);
    return found == counts.end() ? 0 : found->second;
}

/// `R` and `r` are one colour, `R`, unless there are more of them than one pair can hold.
std::string colourOf(const std::string& label, const EndCounts& counts) {
    const std::string upper = toUpper(label);
    const std::string lower = toLower(label);
    return upper != lower && countOf(counts, upper) == 1 && countOf(counts, lower) == 1 ? upper : label;
}

} // namespace

bool isFreeMark(const Token& cell) {
    return cell.text == "." || cell.text == "-" || cell.text == "_" || (cell.isNumber() && cell.value() == 0);
}

bool isBlockedMark(const Token& cell) {
    return cell.text == "#";
}

bool isPunctuation(std::string_view label) {
    return label.size() == 1 && !isDigit(label[0]) && !isAsciiLetter(label[0]);
}

bool isCellWord(const Token& word) {
    return isFreeMark(word) || word.length == 1 || (word.isNumber() && word.length <= maxLabelDigits);
}

std::string labelOf(const Token& colour) {
    return colour.text.substr(std::min(colour.text.find_first_not_of('0'), colour.text.size() - 1));
}

WrittenBoard withDoubtfulCellsSettled(WrittenBoard board) {
    for (const std::string_view mark : {"0", "-", "_"}) {
        if (board.hasDots && std::ranges::count(board.doubtfulCells, mark, &WrittenEnd::label) == 2) {
            std::ranges::copy_if(board.doubtfulCells, std::back_inserter(board.ends),
                                 [mark](const WrittenEnd& end) { return end.label == mark; });
        }
    }
    board.doubtfulCells.clear();
    return board;
}

Result<Draft> pairIntoDraft(const WrittenBoard& board) {
    EndCounts counts;
    for (const WrittenEnd& end : board.ends) {
        if (++counts[end.label] > 2) {
            return failure(ErrorCode::ThirdEnd, end.place, {end.label});
        }
    }
    std::map<std::string, std::vector<Cell>, std::less<>> cellsOfColour;
    for (const WrittenEnd& end : board.ends) {
        cellsOfColour[colourOf(end.label, counts)].push_back(end.cell);
    }
    Draft draft{.puzzle = {.size = board.size, .pairs = {}, .obstacles = board.obstacles}};
    for (const auto& [label, cells] : cellsOfColour) {
        if (cells.size() == 1) {
            draft.loneEnds.push_back({label, cells[0]});
        } else {
            draft.puzzle.pairs.push_back(
                {label, {std::min(cells[0], cells[1]), std::max(cells[0], cells[1])}});
        }
    }
    std::ranges::sort(draft.puzzle.pairs, {}, [](const Pair& pair) { return pair.ends[0]; });
    std::ranges::sort(draft.loneEnds, {}, &LoneEnd::cell);
    return draft;
}

Result<Puzzle> pairIntoPuzzle(const WrittenBoard& board) {
    return pairIntoDraft(board).and_then([&](const Draft& draft) -> Result<Puzzle> {
        if (!draft.loneEnds.empty()) {
            const auto end = std::ranges::find(board.ends, draft.loneEnds[0].cell, &WrittenEnd::cell);
            return failure(isPunctuation(end->label) ? ErrorCode::BadCell : ErrorCode::LoneEnd, end->place,
                           {end->label});
        }
        if (draft.puzzle.pairs.empty()) {
            return failure(ErrorCode::NoPairs, board.place);
        }
        return draft.puzzle;
    });
}

} // namespace triptych::links
