#include "core/links/format/readers.h"

#include "core/links/format/walls.h"

#include <algorithm>

namespace triptych::links {
namespace {

/// The exchange formats allow the clue 0, which the task's input would mostly take for a free cell.
WrittenBoard withZeroRenumbered(WrittenBoard board) {
    if (std::ranges::count(board.ends, "0", &WrittenEnd::label) == 0) {
        return board;
    }
    std::vector<bool> isUsed(board.ends.size() + 1);
    for (const WrittenEnd& end : board.ends) {
        if (const auto number =
                static_cast<std::size_t>(Token{.text = end.label, .place = end.place}.value());
            number < isUsed.size()) {
            isUsed[number] = true;
        }
    }
    const std::string spare = std::to_string(std::ranges::find(isUsed, false) - isUsed.begin());
    for (WrittenEnd& end : board.ends) {
        end.label = end.label == "0" ? spare : end.label;
    }
    return board;
}

Result<WrittenBoard> readCellsOfFormat(const PuzzleText& text) {
    switch (text.opening.kind) {
    case Opening::Kind::PuzzLink:
        return readPuzzLink(text.body()).map(withZeroRenumbered);
    case Opening::Kind::Pzprv3:
        return readPzprv3(text.body()).map(withZeroRenumbered);
    case Opening::Kind::DesignContest:
        return readDesignContest(text.body()).map(withZeroRenumbered);
    default:
        return readGrid(text);
    }
}

/// Also refuses a third end.
Result<WrittenBoard> readAsItStands(PuzzleText text) {
    const std::vector<Line> walls = takeWallLines(text);
    return readCellsOfFormat(text).and_then([&](WrittenBoard board) {
        return refuseThirdEnd(board).and_then([&] { return withWalls(std::move(board), walls); });
    });
}

bool isWhole(const Result<WrittenBoard>& board) {
    return board && pairIntoPuzzle(*board);
}

/// `#` is a cell when that gives a valid grid, and a comment otherwise.
Result<WrittenBoard> readWithHashes(const PuzzleText& text, Result<WrittenBoard> asComments,
                                    bool punctuationCells) {
    if (text.source.find('#') == std::string::npos) {
        return asComments;
    }
    const Result<PuzzleText> reread = readPuzzleText(
        text.source, text.firstLine, {.hashCells = true, .punctuationCells = punctuationCells});
    Result<WrittenBoard> asCells = reread.and_then(readAsItStands);
    if (isWhole(asCells)) {
        return asCells;
    }
    const bool keepsItsSize = reread && reread->opening.kind == text.opening.kind;
    return isWhole(asComments) || (!asCells && (asComments || !keepsItsSize)) ? asComments : asCells;
}

/// Reads quotes, brackets and delimiters as colours. Nothing if that would take a spreadsheet's size for a
/// row, or its delimiters for a pair.
std::optional<Result<WrittenBoard>> readLiterally(const PuzzleText& text) {
    if (text.source.find_first_of("\"'`()[],;/") == std::string::npos) {
        return std::nullopt;
    }
    const Result<PuzzleText> reread = readPuzzleText(text.source, text.firstLine, {.punctuationCells = true});
    if (!reread || reread->opening.kind != text.opening.kind) {
        return std::nullopt;
    }
    Result<WrittenBoard> board = readWithHashes(text, readAsItStands(*reread), true);
    const auto isDelimiterEnd = [](const WrittenEnd& end) { return end.label == "," || end.label == ";"; };
    if (board && !board->hasDots && std::ranges::any_of(board->ends, isDelimiterEnd)) {
        return std::nullopt;
    }
    return board;
}

} // namespace

Result<WrittenBoard> readWrittenBoard(const PuzzleText& text) {
    using enum Opening::Kind;
    const Opening::Kind kind = text.opening.kind;
    if (kind == PuzzLink || kind == Pzprv3 || kind == DesignContest) {
        return readAsItStands(text);
    }
    Result<WrittenBoard> plain = readWithHashes(text, readAsItStands(text), false);
    const std::optional<Result<WrittenBoard>> literal = readLiterally(text);
    if (!literal) {
        return plain;
    }
    const Result<WrittenBoard>& board = *literal;
    // The literal reading is taken only where the plain one fails, or would lose a row.
    if (isWhole(plain)) {
        return isWhole(board) && board->size.rows > plain->size.rows ? board : plain;
    }
    const bool hasItsShape =
        board || (board.error().code == ErrorCode::ThirdEnd && !isPunctuation(board.error().arguments[0]));
    return isWhole(board) || (!plain && kind == Header && hasItsShape) ? board : plain;
}

} // namespace triptych::links
