#include "core/common/limits.h"
#include "core/links/format/readers.h"
#include "core/links/format/sheet.h"

#include <algorithm>
#include <map>
#include <utility>

namespace triptych::links {
namespace {

Result<GridSize> readGridHeader(const Line& header) {
    const std::vector<Token> runs = runsOf(header);
    return readSide(runs.front()).and_then([&](int rows) {
        return readSide(runs.back()).map([rows](int columns) { return GridSize{rows, columns}; });
    });
}

/// Stops one row past the limit, and refuses a row that is past it, so that little is ever kept.
Result<std::vector<GridRow>> splitRows(std::span<const Line> lines,
                                       std::vector<Token> (*split)(const Line&)) {
    std::vector<GridRow> rows;
    for (const Line& line : lines.first(std::min<std::size_t>(lines.size(), maxBoardSide + 1))) {
        rows.push_back({&line, split(line)});
        if (rows.back().width() > 2 * maxBoardSide) {
            return failure(ErrorCode::GridTooLarge, rows.back().cells[maxBoardSide].place,
                           {std::to_string(maxBoardSide)});
        }
    }
    return rows;
}

/// Whether each character is a cell, as in `R...`, rather than each word, as in `12 . . 7`. The rows vote,
/// so that one mistyped row is reported, and never read another way than the rest.
bool isCompact(std::span<const GridRow> rows, std::optional<GridSize> declared) {
    if (declared && std::min(declared->rows, declared->columns) == 1 &&
        std::cmp_equal(rows.size(), declared->area())) {
        return false;
    }
    int compact = 0;
    int spaced = 0;
    for (const GridRow& row : rows) {
        const Token& first = row.cells.front();
        const bool areCells = std::ranges::all_of(row.cells, isCellWord);
        if (row.width() > 1) {
            ++(areCells || first.field != row.cells.back().field ? spaced : compact);
        } else if (!areCells || first.length > (fieldCountOf(*row.line) > 1 ? 3 : 1)) {
            ++compact; // A short number among empty fields is one cell of a spreadsheet.
        }
    }
    return compact > 0 && compact >= spaced;
}

int commonestWidth(std::span<const GridRow> rows) {
    std::map<int, int> counts;
    for (const GridRow& row : rows) {
        ++counts[row.width()];
    }
    return std::ranges::max_element(rows, {}, [&](const GridRow& row) { return counts[row.width()]; })
        ->width();
}

/// A size may be given in either order.
GridSize settleSize(std::span<const GridRow> rows, GridSize declared) {
    const std::size_t most = std::max(declared.rows, declared.columns);
    const int width = commonestWidth(rows.first(std::min(rows.size(), most)));
    const bool isSwapped = width != declared.columns &&
                           (width == declared.rows || std::cmp_equal(rows.size(), declared.columns));
    return isSwapped ? GridSize{declared.columns, declared.rows} : declared;
}

Result<WrittenBoard> readRows(std::span<const GridRow> rows, GridSize size) {
    WrittenBoard board{.size = size, .place = rows.front().line->start()};
    for (int index = 0; index < size.rows; ++index) {
        if (std::cmp_equal(index, rows.size())) {
            return failure(ErrorCode::RowsMissing, rows.back().line->end(),
                           {std::to_string(size.rows), std::to_string(index)});
        }
        const GridRow& row = rows[index];
        for (int column = 0; column < row.width(); ++column) {
            if (const Result<void> added = addCell(board, {index, column}, row.cells[column]); !added) {
                return tl::unexpected(added.error());
            }
        }
        if (row.width() != size.columns) {
            return wrongLength(row, size.columns, row.width());
        }
    }
    return board;
}

Result<WrittenBoard> readSizedRows(std::span<const GridRow> rows, std::span<const Line> lines,
                                   GridSize declared) {
    const GridSize size = settleSize(rows, declared);
    Result<WrittenBoard> board = readRows(rows, size);
    if (!board || std::cmp_equal(rows.size(), size.rows)) {
        return board;
    }
    const std::span<const Line> rest = lines.subspan(size.rows);
    if (rows[size.rows].width() == size.columns && !findSecondPuzzle(rest)) {
        return failure(ErrorCode::ExtraRow, rest.front().start(), {std::to_string(size.rows)});
    }
    return tl::unexpected(expectNoMore(rest).error());
}

Result<WrittenBoard> readCells(const PuzzleText& text, const Line* header, std::optional<GridSize> declared) {
    const std::span<const Line> lines = header != nullptr ? text.body().subspan(1) : text.lines;
    Result<std::vector<GridRow>> rows = splitRows(lines, wordsOf);
    if (rows && isCompact(*rows, declared)) {
        rows = splitRows(lines, charactersOf);
    } else if (rows && isSheet(*rows, declared, !text.emptyRows.empty())) {
        return readSheet(std::move(*rows), text.emptyRows, header, declared);
    }
    if (!rows) {
        return tl::unexpected(rows.error());
    }
    if (!declared) {
        return readRows(*rows, {static_cast<int>(rows->size()), commonestWidth(*rows)});
    }
    if (rows->empty()) {
        return failure(ErrorCode::HeaderAlone, header->end());
    }
    return readSizedRows(*rows, lines, *declared);
}

bool isProse(const Line& line) {
    const std::vector<Token> words = wordsOf(line);
    const auto isLongWord = [](const Token& word) { return word.isLetters() && word.length > 2; };
    const std::vector<Token> characters = charactersOf(line);
    return words.size() > 1 ? std::ranges::any_of(words, isLongWord)
                            : std::ranges::none_of(characters, isCellWord);
}

/// With no size line to go by, a row that does not fit may mean that the text is something else.
Error explainBareGrid(const Error& error, std::span<const Line> lines) {
    if (error.code != ErrorCode::RowLength && error.code != ErrorCode::BadCell) {
        return error;
    }
    if (isProse(lines.front())) {
        return {ErrorCode::NotAPuzzle, {}, lines.front().start()};
    }
    const auto line = std::ranges::find(lines, error.place.line, &Line::number);
    const bool followsGrid = holdsGridRows({lines.begin(), line});
    return followsGrid ? findSecondPuzzle({line, lines.end()}).value_or(error) : error;
}

Result<WrittenBoard> checkBareSize(WrittenBoard board) {
    if (std::max(board.size.rows, board.size.columns) > maxBoardSide) {
        return failure(ErrorCode::GridTooLarge, board.place, {std::to_string(maxBoardSide)});
    }
    if (std::min(board.size.rows, board.size.columns) < 2) {
        return failure(ErrorCode::NotAPuzzle, board.place);
    }
    return board;
}

Result<WrittenBoard> readBareGrid(const PuzzleText& text) {
    return readCells(text, nullptr, std::nullopt)
        .map_error([&](const Error& error) { return explainBareGrid(error, text.lines); })
        .and_then(checkBareSize);
}

} // namespace

Result<WrittenBoard> readGrid(const PuzzleText& text) {
    if (text.opening.kind != Opening::Kind::Header) {
        return readBareGrid(text);
    }
    const Line& header = text.body().front();
    Result<WrittenBoard> sized =
        readGridHeader(header).and_then([&](GridSize size) { return readCells(text, &header, size); });
    if (sized) {
        return sized;
    }
    // A row of numbered colours, such as `1001` or `7,,,`, looks like a size. Only the first line must be
    // one.
    Result<WrittenBoard> bare = readBareGrid(text);
    if (!bare.and_then(pairIntoPuzzle)) {
        return sized;
    }
    return text.opening.index > 0 ? bare : failure(ErrorCode::RowTakenForSize, header.start());
}

} // namespace triptych::links
