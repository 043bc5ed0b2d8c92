#include "core/links/format/grid_rows.h"

namespace triptych::links {

Result<void> addCell(WrittenBoard& board, Cell cell, const Token& word) {
    if (word.is('.')) {
        board.hasDots = true;
    } else if (!isCellWord(word)) {
        return failureAt(word, ErrorCode::BadCell);
    } else if (!isBlockedMark(word)) {
        (isFreeMark(word) ? board.doubtfulCells : board.ends).push_back({labelOf(word), cell, word.place});
    } else if (cell.column < board.size.columns) {
        board.obstacles.setBlocked(cell);
    }
    return {};
}

tl::unexpected<Error> wrongLength(const GridRow& row, int expected, int found) {
    const TextPlace place = row.width() > expected ? row.cells[expected].place : row.line->end();
    return failure(ErrorCode::RowLength, place, {std::to_string(expected), std::to_string(found)});
}

} // namespace triptych::links
