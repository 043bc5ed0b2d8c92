#include "core/knights/format.h"

#include "core/text/characters.h"
#include "core/text/puzzle_text.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace triptych::knights {
namespace {

/// The board of the IOI's form, which has no size line.
constexpr GridSize ioiBoard{8, 8};
constexpr int squaresPerWrittenLine = 10;

Result<int> takeSide(RunCursor& runs) {
    const std::optional<Token> side = runs.take();
    if (!side) {
        return failure(ErrorCode::SizeIncomplete, runs.end());
    }
    return side->isNumber() ? readSide(*side) : failureAt(*side, ErrorCode::SizeExpected);
}

Result<GridSize> takeSize(RunCursor& runs) {
    return takeSide(runs).and_then([&](int rows) {
        if (const Token* next = runs.peek(); next != nullptr && isTimesSign(*next)) {
            std::ignore = runs.take();
        }
        return takeSide(runs).map([rows](int columns) { return GridSize{rows, columns}; });
    });
}

/// From 1. Two letters name every column within the limit, so anything longer is a word.
std::optional<int> columnNumberOf(const Token& letters) {
    if (letters.text.size() > 2 || !std::ranges::all_of(letters.text, isAsciiLetter)) {
        return std::nullopt;
    }
    int number = 0;
    for (const char letter : toUpper(letters.text)) {
        number = number * 26 + (letter - 'A' + 1);
    }
    return number;
}

/// The cursor is not at its end.
Result<Cell> takeSquare(RunCursor& runs, GridSize size) {
    const Token letters = *runs.take();
    const std::optional<int> column = columnNumberOf(letters);
    if (!column) {
        return failureAt(letters, ErrorCode::ColumnExpected);
    }
    const std::string name = toUpper(letters.text);
    const std::optional<Token> row = runs.take();
    if (!row) {
        return failure(ErrorCode::RowMissing, runs.end(), {name});
    }
    if (!row->isNumber()) {
        return failure(ErrorCode::RowExpected, row->place, {name, row->text});
    }
    if (*column > size.columns) {
        return failure(ErrorCode::ColumnOffBoard, letters.place,
                       {name, std::to_string(*column), std::to_string(size.columns)});
    }
    if (row->value() == 0) {
        return failure(ErrorCode::RowZero, row->place);
    }
    if (row->value() > size.rows) {
        return failure(ErrorCode::RowOffBoard, row->place, {row->text, std::to_string(size.rows)});
    }
    return Cell{row->value() - 1, *column - 1};
}

Result<Puzzle> takePieces(RunCursor& runs, GridSize size) {
    if (runs.peek() == nullptr) {
        return failure(ErrorCode::KingMissing, runs.end());
    }
    const Result<Cell> king = takeSquare(runs, size);
    if (!king) {
        return tl::unexpected(king.error());
    }
    Puzzle puzzle{size, *king, {}};
    std::vector<int> lineOfKnightOn(size.area());
    while (const Token* next = runs.peek()) {
        const TextPlace place = next->place;
        const Result<Cell> square = takeSquare(runs, size);
        if (!square) {
            return tl::unexpected(square.error());
        }
        int& line = lineOfKnightOn[size.indexOf(*square)];
        if (line != 0) {
            return failure(ErrorCode::SquareTaken, place, {squareName(*square), std::to_string(line)});
        }
        line = place.line;
        puzzle.knights.push_back(*square);
    }
    return puzzle;
}

/// What stands where a square should may be the size, or the title, of a second puzzle.
Error explainedBySecondPuzzle(const Error& error, std::span<const Line> body) {
    if (error.code != ErrorCode::ColumnExpected) {
        return error;
    }
    const auto line = std::ranges::find(body, error.place.line, &Line::number);
    const bool beginsLine = line->start() == error.place;
    return beginsLine ? findSecondPuzzle({line, body.end()}).value_or(error) : error;
}

bool fitsOn(const Puzzle& puzzle, GridSize size) {
    return size.contains(puzzle.king) &&
           std::ranges::all_of(puzzle.knights, [size](Cell knight) { return size.contains(knight); });
}

/// Whether the title may say that the board is not 8×8, as `Size: 3 3` and `N = 5` do.
bool mayGiveSize(const Line& title, const Puzzle& puzzle) {
    constexpr std::array<std::string_view, 14> sizeWords{"size",    "n",    "r",     "c",      "rows",
                                                         "columns", "cols", "width", "height", "side",
                                                         "thuoc",   "dong", "hang",  "cot"};
    std::vector<int> sides;
    bool namesSize = false;
    for (const Token& run : runsOf(title)) {
        if (run.isNumber() && run.value() >= 1 && run.value() <= maxBoardSide) {
            sides.push_back(run.value());
        }
        namesSize = namesSize || std::ranges::count(sizeWords, baseLettersOf(run, title)) > 0;
    }
    if (sides.empty() ||
        (sides.back() == ioiBoard.columns && (sides.size() == 1 || sides.end()[-2] == ioiBoard.rows))) {
        return false;
    }
    const auto holdsPieces = [&](int a, int b) { return fitsOn(puzzle, {a, b}) || fitsOn(puzzle, {b, a}); };
    return namesSize || std::ranges::adjacent_find(sides, holdsPieces) != sides.end();
}

/// The IOI's form: one word of squares, with no size.
Result<Puzzle> parseSquares(const PuzzleText& text) {
    RunCursor runs(text.body().first(1));
    Result<Puzzle> puzzle =
        expectNoMore(text.body().subspan(1)).and_then([&] { return takePieces(runs, ioiBoard); });
    for (const Line& title : std::span(text.lines).first(text.opening.index)) {
        if (puzzle && mayGiveSize(title, *puzzle)) {
            return failureAt(title, ErrorCode::SizeInTitle);
        }
    }
    return puzzle;
}

std::string spelledApart(Cell square) {
    return columnName(square.column) + ' ' + std::to_string(square.row + 1);
}

} // namespace

Result<Puzzle> readPuzzle(std::string_view bytes) {
    return readPuzzleText(bytes).and_then(parsePuzzle);
}

Result<Puzzle> parsePuzzle(const PuzzleText& text) {
    const std::span<const Line> body = text.body();
    if (text.opening.kind == Opening::Kind::Squares) {
        return text.withEncodingNote(parseSquares(text));
    }
    RunCursor runs(body);
    return text.withEncodingNote(
        takeSize(runs)
            .and_then([&](GridSize size) { return takePieces(runs, size); })
            .map_error([&](const Error& error) { return explainedBySecondPuzzle(error, body); }));
}

std::string writePuzzle(const Puzzle& puzzle) {
    std::string text = std::to_string(puzzle.size.rows) + ' ' + std::to_string(puzzle.size.columns) + '\n' +
                       spelledApart(puzzle.king);
    for (std::size_t index = 0; index < puzzle.knights.size(); ++index) {
        text += index % squaresPerWrittenLine == 0 ? '\n' : ' ';
        text += spelledApart(puzzle.knights[index]);
    }
    return text + '\n';
}

} // namespace triptych::knights
