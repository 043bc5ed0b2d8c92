#include "core/links/format.h"

#include "core/links/format/readers.h"
#include "core/links/format/written_answer.h"
#include "core/text/byte_stream.h"
#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <set>

namespace triptych::links {
namespace {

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
    LineReader reader(rows);
    Result<const Line*> line = reader.next();
    while (line && *line != nullptr && !(*line)->label) {
        line = reader.next();
    }
    return line && *line != nullptr;
}

std::string spell(const Draft& draft) {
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
    for (const Cell blocked : draft.puzzle.obstacles.blockedCells()) {
        cells[size.indexOf(blocked)] = "#";
    }
    std::string text = std::to_string(size.rows) +
                       (size.rows == size.columns ? "" : ' ' + std::to_string(size.columns)) + '\n';
    const std::string compact = joinedRows(cells, size, "");
    const bool needsSpaces = std::ranges::any_of(compact, isDigit) || spellsSectionLabel(compact);
    text += needsSpaces ? joinedRows(cells, size, " ") : compact;
    for (const Wall& wall : draft.puzzle.obstacles.walls()) {
        text += "wall " + std::to_string(wall.cell.row + 1) + ' ' + std::to_string(wall.cell.column + 1) +
                (wall.side == Right ? " right\n" : " down\n");
    }
    return text;
}

/// Gives an unused number to each colour whose character can mean something else. Nothing if there is no such
/// colour.
std::optional<Draft> withDoubtfulLabelsNumbered(Draft draft) {
    std::vector<std::string*> labels;
    labels.reserve(draft.puzzle.pairs.size());
    for (Pair& pair : draft.puzzle.pairs) {
        labels.push_back(&pair.label);
    }
    for (LoneEnd& end : draft.loneEnds) {
        labels.push_back(&end.label);
    }
    std::set<std::string> used;
    for (const std::string* label : labels) {
        used.insert(*label);
    }
    int spare = 0;
    for (std::string* label : labels) {
        if (*label == "0" || isPunctuation(*label)) {
            do {
                *label = std::to_string(++spare);
            } while (used.contains(*label));
        }
    }
    return spare > 0 ? std::optional(std::move(draft)) : std::nullopt;
}

} // namespace

Result<Puzzle> readPuzzle(std::string_view bytes) {
    return readPuzzleText(bytes).and_then(parsePuzzle);
}

Result<Puzzle> parsePuzzle(const PuzzleText& text) {
    return text.withEncodingNote(readWrittenBoard(text).and_then(pairIntoPuzzle));
}

Result<Draft> readDraft(std::string_view bytes) {
    return readPuzzleText(bytes).and_then(readWrittenBoard).and_then(pairIntoDraft);
}

std::string writePuzzle(const Puzzle& puzzle) {
    return writeDraft({puzzle, {}});
}

std::string writeDraft(const Draft& draft) {
    const std::string text = spell(draft);
    // A colour such as 0 is a free cell once it has lost an end, or the grid its dots.
    const std::optional<Draft> numbered = withDoubtfulLabelsNumbered(draft);
    return numbered && readDraft(text).map(spell) != text ? spell(*numbered) : text;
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
    std::string text;
    text.reserve(3 * answer.size());
    for (int index = 0; index < size.area(); ++index) {
        std::array<char, 3> digits{};
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), answer[index]).ptr);
        text += (index + 1) % size.columns == 0 ? '\n' : ' ';
    }
    return text;
}

} // namespace triptych::links
