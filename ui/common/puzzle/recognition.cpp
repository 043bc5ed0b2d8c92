#include "ui/common/puzzle/recognition.h"

#include "core/text/puzzle_text.h"
#include "ui/common/files/reading.h"
#include "ui/common/wording/errors.h"

#include <QDir>

#include <algorithm>

namespace triptych::ui {

Result<AnyPuzzle> parseAnyPuzzle(const PuzzleText& text, PuzzleDescriptions candidates) {
    std::vector ranked(candidates.begin(), candidates.end());
    std::ranges::sort(ranked, {}, &PuzzleDescription::recognitionRank);
    std::optional<Error> likeliest;
    for (const PuzzleDescription* description : ranked) {
        Result<std::any> board =
            ranked.size() == 1 ? description->parseChosen(text) : description->parse(text);
        if (board) {
            return AnyPuzzle{description, std::move(*board)};
        }
        if (!likeliest && (description == ranked.back() || description->resembles(text))) {
            likeliest = board.error();
        }
    }
    return tl::unexpected(*likeliest);
}

Result<AnyPuzzle> readAnyPuzzle(std::string_view bytes, PuzzleDescriptions candidates) {
    return readPuzzleText(bytes).and_then(
        [candidates](const PuzzleText& text) { return parseAnyPuzzle(text, candidates); });
}

FileResult<AnyPuzzle> readPuzzleFile(const QString& path, PuzzleDescriptions candidates) {
    return readFile(path).and_then([&](const std::string& bytes) {
        return readAnyPuzzle(bytes, candidates).map_error([&path](const Error& error) {
            return describe(error, QDir::toNativeSeparators(path));
        });
    });
}

} // namespace triptych::ui
