#include "core/common/limits.h"
#include "core/links/format/readers.h"
#include "core/links/format/sheet.h"

#include <algorithm>
#include <iterator>
#include <limits>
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
    // Collections end with the size "0 0".
    const std::vector<Token> words = wordsOf(rest.front());
    if (rest.size() == 1 && words.size() == 2 && words[0].is("0") && words[1].is("0") &&
        !haveOneShape(lines.front(), rest.front())) {
        return board;
    }
    if (rows[size.rows].width() == size.columns && !findSecondPuzzle(rest)) {
        return failure(ErrorCode::ExtraRow, rest.front().start(), {std::to_string(size.rows)});
    }
    return tl::unexpected(expectNoMore(rest).error());
}

bool beginsWithHash(const Line& line) {
    return line.text[line.start().column - 1] == U'#';
}

bool isRuler(const Line& line) {
    return beginsWithHash(line) && std::ranges::all_of(charactersOf(line), isBlockedMark);
}

/// Leaves out the lines that begin with `#` and are comments after all: those that are unlike the other rows,
/// and a first or last line of nothing but `#` that the size does not count.
std::vector<Line> withoutCommentRows(std::span<const Line> lines, std::optional<GridSize> declared) {
    auto model = std::ranges::find_if_not(lines, beginsWithHash);
    model = model != lines.end() ? model : std::ranges::find_if_not(lines, isRuler);
    const auto isRow = [&](const Line& line) {
        return !beginsWithHash(line) || model == lines.end() || haveOneShape(line, *model) ||
               fieldCountOf(line) > 1 || line.text.find(U"..") != std::u32string::npos;
    };
    std::vector<Line> rows;
    std::ranges::copy_if(lines, std::back_inserter(rows), isRow);
    std::size_t counted = 0;
    if (declared && !rows.empty()) {
        const int words = wordCountOf(rows.front());
        const int width = words > 1 ? words : characterCountOf(rows.front());
        counted = width == declared->rows ? declared->columns : declared->rows;
    }
    while (rows.size() > counted && isRuler(rows.back())) {
        rows.pop_back();
    }
    while (rows.size() > counted && isRuler(rows.front())) {
        rows.erase(rows.begin());
    }
    return rows;
}

Result<WrittenBoard> readRowLines(std::span<const Line> lines, const PuzzleText& text, const Line* header,
                                  std::optional<GridSize> declared) {
    Result<std::vector<GridRow>> rows = splitRows(lines, wordsOf);
    if (rows && isCompact(*rows, declared)) {
        rows = splitRows(lines, charactersOf);
    } else if (rows && isSheet(*rows, declared, !text.emptyRows.empty())) {
        return readSheet(std::move(*rows), text.emptyRows, header, declared);
    }
    if (!rows) {
        return tl::unexpected(rows.error());
    }
    if (rows->empty()) {
        return declared ? failure(ErrorCode::HeaderAlone, header->end()) : failure(ErrorCode::Empty, {});
    }
    if (!declared) {
        return readRows(*rows, {static_cast<int>(rows->size()), commonestWidth(*rows)});
    }
    return readSizedRows(*rows, lines, *declared);
}

/// `header` is null, and nothing is declared, when there is no size line.
Result<WrittenBoard> readCells(std::span<const Line> lines, const PuzzleText& text, const Line* header,
                               std::optional<GridSize> declared) {
    const std::size_t enough = std::min<std::size_t>(lines.size(), 4 * maxBoardSide);
    return readRowLines(withoutCommentRows(lines.first(enough), declared), text, header, declared)
        .map(withDoubtfulCellsSettled);
}

Result<WrittenBoard> readUnderSize(std::span<const Line> rows, const PuzzleText& text, const Line& header) {
    return readGridHeader(header).and_then(
        [&](GridSize size) { return readCells(rows, text, &header, size); });
}

Result<WrittenBoard> checkPairCount(const WrittenBoard& board, const Token& count) {
    // A colour with one end or with three has an error of its own.
    if (const Result<Puzzle> puzzle = pairIntoPuzzle(board);
        puzzle && std::ssize(puzzle->pairs) != count.value()) {
        return failure(ErrorCode::PairCount, count.place, {count.text, std::to_string(puzzle->pairs.size())});
    }
    return board;
}

/// How much of a text was understood, to choose between the errors of its readings.
int progressOf(const Result<WrittenBoard>& board) {
    return board || board.error().code == ErrorCode::PairCount
               ? std::numeric_limits<int>::max() - (board ? 0 : 1)
               : board.error().place.line;
}

/// The number of pairs may stand on a line of its own, before or after the size.
Result<WrittenBoard> readWithPairCount(const PuzzleText& text, Result<WrittenBoard> best) {
    const std::span<const Line> body = text.body();
    if (body.size() < 3 || kindOfFirstLine(body.subspan(1)) != Opening::Kind::Header) {
        return best;
    }
    for (const int countLine : {1, 0}) {
        if (const std::vector<Token> count = runsOf(body[countLine]); count.size() == 1) {
            Result<WrittenBoard> board =
                readUnderSize(body.subspan(2), text, body[1 - countLine])
                    .and_then([&](const WrittenBoard& read) { return checkPairCount(read, count[0]); });
            if (progressOf(board) > progressOf(best)) {
                best = std::move(board);
            }
        }
    }
    return best;
}

bool isProse(const Line& line) {
    const std::vector<Token> words = wordsOf(line);
    const auto isLongWord = [](const Token& word) { return word.isLetters() && word.length > 2; };
    const auto isUsualCell = [](const Token& cell) {
        return cell.kind != Token::Kind::Other || isFreeMark(cell);
    };
    const std::vector<Token> characters = charactersOf(line);
    return words.size() > 1 ? std::ranges::any_of(words, isLongWord)
                            : std::ranges::none_of(characters, isUsualCell);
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
    return readCells(text.lines, text, nullptr, std::nullopt)
        .map_error([&](const Error& error) { return explainBareGrid(error, text.lines); })
        .and_then(checkBareSize);
}

} // namespace

Result<WrittenBoard> readGrid(const PuzzleText& text) {
    if (text.opening.kind != Opening::Kind::Header) {
        return readBareGrid(text);
    }
    const Line& header = text.body().front();
    Result<WrittenBoard> sized = readUnderSize(text.body().subspan(1), text, header);
    if (sized) {
        return sized;
    }
    sized = readWithPairCount(text, std::move(sized));
    if (sized.and_then(pairIntoPuzzle)) {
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
