#include "core/links/format.h"

#include "core/links/format/readers.h"
#include "core/links/format/written_answer.h"
#include "core/text/characters.h"

#include <algorithm>

namespace triptych::links {
namespace {

/// The exchange formats allow the clue 0, which the task's input would take for a free cell.
WrittenBoard withZeroRenumbered(WrittenBoard board) {
    if (std::ranges::count(board.ends, "0", &WrittenEnd::label) == 0) {
        return board;
    }
    std::vector<bool> isUsed(board.ends.size() + 1);
    for (const WrittenEnd& end : board.ends) {
        if (const std::size_t number = std::stoul(end.label); number < isUsed.size()) {
            isUsed[number] = true;
        }
    }
    const std::string spare = std::to_string(std::ranges::find(isUsed, false) - isUsed.begin());
    for (WrittenEnd& end : board.ends) {
        end.label = end.label == "0" ? spare : end.label;
    }
    return board;
}

Result<WrittenBoard> readWrittenBoard(const PuzzleText& text) {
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

std::string joinedRows(const std::vector<std::string>& cells, GridSize size, std::string_view separator) {
    std::string text;
    for (int index = 0; index < size.area(); ++index) {
        text += cells[index];
        text += (index + 1) % size.columns == 0 ? "\n" : separator;
    }
    return text;
}

/// Whether a row, run together, would be read as a label such as OUTPUT.
bool spellsSectionLabel(const std::string& rows) {
    ByteStream stream(rows);
    LineReader reader(stream);
    Result<const Line*> line = reader.next();
    while (line && *line != nullptr && !(*line)->label) {
        line = reader.next();
    }
    return line && *line != nullptr;
}

} // namespace

Result<Puzzle> readPuzzle(std::string_view bytes) {
    return readPuzzleText(bytes).and_then(parsePuzzle);
}

Result<Puzzle> parsePuzzle(const PuzzleText& text) {
    return readWrittenBoard(text).and_then(pairIntoPuzzle);
}

Result<Draft> readDraft(std::string_view bytes) {
    return readPuzzleText(bytes).and_then(readWrittenBoard).and_then(pairIntoDraft);
}

std::string writePuzzle(const Puzzle& puzzle) {
    return writeDraft({puzzle, {}});
}

std::string writeDraft(const Draft& draft) {
    const GridSize size = draft.puzzle.size;
    std::vector<std::string> cells(size.area(), ".");
    for (const Pair& pair : draft.puzzle.pairs) {
        for (const Cell end : pair.ends) {
            cells[size.indexOf(end)] = pair.label;
        }
    }
    for (const LoneEnd& end : draft.loneEnds) {
        cells[size.indexOf(end.cell)] = end.label;
    }
    const std::string header = std::to_string(size.rows) +
                               (size.rows == size.columns ? "" : ' ' + std::to_string(size.columns)) + '\n';
    const std::string compact = joinedRows(cells, size, "");
    const bool needsSpaces = std::ranges::any_of(compact, isDigit) || spellsSectionLabel(compact);
    return header + (needsSpaces ? joinedRows(cells, size, " ") : compact);
}

Result<Answer> readAnswer(std::string_view bytes, GridSize size) {
    ByteStream stream(bytes);
    WrittenAnswer written = readWrittenAnswer(stream, size);
    if (written.error) {
        return tl::unexpected(*written.error);
    }
    return std::move(written.answer);
}

std::string writeAnswer(const Answer& answer, GridSize size) {
    std::vector<std::string> cells(answer.size());
    std::ranges::transform(answer, cells.begin(), [](int links) { return std::to_string(links); });
    return joinedRows(cells, size, " ");
}

} // namespace triptych::links
