#include "core/links/format/grid_rows.h"
#include "core/links/format/readers.h"
#include "core/text/characters.h"

#include <utility>

namespace triptych::links {
namespace {

/// The signature, the puzzle's name, the rows and the columns each have a line.
constexpr std::size_t pzprHeaderLines = 4;

Result<int> readPzprSide(const Line& line) {
    const std::vector<Token> words = wordsOf(line);
    if (words.size() != 1 || !words[0].isNumber()) {
        return failure(ErrorCode::PzprIncomplete, line.start());
    }
    return readSide(words[0]);
}

Result<WrittenBoard> readPzprCells(std::span<const Line> lines, GridSize size) {
    WrittenBoard board{.size = size, .place = lines.front().start()};
    std::span<const Line> rows = lines.subspan(pzprHeaderLines);
    // Arukone has a line for its variant of the rules, such as "passallcell".
    if (!rows.empty() && wordsOf(rows[0])[0].isLetters() && wordsOf(rows[0])[0].length > 1) {
        rows = rows.subspan(1);
    }
    for (int index = 0; index < size.rows; ++index) {
        if (std::cmp_equal(index, rows.size())) {
            return failure(ErrorCode::RowsMissing, lines.back().end(),
                           {std::to_string(size.rows), std::to_string(index)});
        }
        const GridRow row{&rows[index], wordsOf(rows[index])};
        if (row.width() != size.columns) {
            return wrongLength(row, size.columns, row.width());
        }
        for (int column = 0; column < size.columns; ++column) {
            // Unlike in a plain grid, a hyphen is a question mark, and zero is a clue.
            const Token& word = row.cells[column];
            if (word.is("-")) {
                return failure(ErrorCode::UnknownClue, word.place);
            }
            if (word.kind != Token::Kind::Other && isCellWord(word)) {
                board.ends.push_back({labelOf(word), {index, column}, word.place});
            } else if (!word.is(".")) {
                return failureAt(word, ErrorCode::BadCell);
            }
        }
    }
    // The rest holds the lines that the player has drawn, and the history of the editor.
    for (const Line& line : rows.subspan(size.rows)) {
        if (findOpening({&line, 1}).kind == Opening::Kind::Pzprv3) {
            return failure(ErrorCode::SeveralPuzzles, line.start());
        }
    }
    return board;
}

} // namespace

bool isNumberlinkName(std::string_view name) {
    const std::string base = toLower(name.substr(0, name.find('_')));
    return base == "numlin" || base == "numberlink" || base == "arukone";
}

Result<WrittenBoard> readPzprv3(std::span<const Line> lines) {
    if (lines.size() > 1 && !isNumberlinkName(wordsOf(lines[1]).front().text)) {
        return failureAt(lines[1], ErrorCode::OtherPuzzle);
    }
    if (lines.size() < pzprHeaderLines) {
        return failure(ErrorCode::PzprIncomplete, lines.back().end());
    }
    return readPzprSide(lines[2]).and_then([&](int rows) {
        return readPzprSide(lines[3]).and_then(
            [&](int columns) { return readPzprCells(lines, {rows, columns}); });
    });
}

} // namespace triptych::links
