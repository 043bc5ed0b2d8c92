#include "ui/document/opening.h"

#include "core/text/collection.h"
#include "core/text/puzzle_text.h"
#include "ui/common/files/paths.h"
#include "ui/common/files/reading.h"
#include "ui/common/puzzle/recognition.h"
#include "ui/common/wording/errors.h"
#include "ui/puzzles/descriptions.h"
#include "ui/puzzles/registry.h"

#include <QDir>

#include <algorithm>

namespace triptych::ui {

namespace {

FileResult<Snapshot> snapshotOfRead(const Result<AnyPuzzle>& puzzle, const QString& name) {
    if (!puzzle) {
        return tl::unexpected(describe(puzzle.error(), name));
    }
    return snapshotOf(*puzzleKind(puzzle->description->id()), QString::fromStdString(puzzle->input()));
}

} // namespace

FileResult<SavedWork> workFromText(std::string_view bytes, const QString& name) {
    if (looksLikeSavedWork(bytes)) {
        return readSavedWork(bytes, name);
    }
    return snapshotOfRead(readAnyPuzzle(bytes, puzzleDescriptions()), name).map([](const Snapshot& snapshot) {
        return SavedWork{{snapshot}};
    });
}

FileResult<SavedWork> workFromFile(const QString& path) {
    return readFile(path).and_then([&](const std::string& bytes) {
        return isSavedWorkPath(path) ? readSavedWork(bytes, path) : workFromText(bytes, path);
    });
}

bool isSavedWorkPath(const QString& path) {
    return path.endsWith(".triptych", Qt::CaseInsensitive);
}

std::vector<CollectedPuzzle> collectionIn(std::string_view text, const QString& name) {
    std::vector<CollectedPuzzle> puzzles;
    for (const PuzzlePart& part : splitPuzzles(text)) {
        const Result<AnyPuzzle> puzzle =
            readPuzzleText(part.text, part.firstLine).and_then([](const PuzzleText& lines) {
                return parseAnyPuzzle(lines, puzzleDescriptions());
            });
        puzzles.push_back({part.firstLine, snapshotOfRead(puzzle, name)});
    }
    const bool anyReadable =
        std::ranges::any_of(puzzles, [](const CollectedPuzzle& each) { return each.snapshot.has_value(); });
    return puzzles.size() > 1 && anyReadable ? puzzles : std::vector<CollectedPuzzle>();
}

FileResult<StudentAnswer> answerFromFile(const QString& path) {
    constexpr std::streamsize longestKept = 1 << 20;
    const auto stream = streamFile(path);
    if (!stream) {
        return tl::unexpected(stream.error());
    }
    QByteArray bytes(longestKept + 1, Qt::Uninitialized);
    const std::streamsize size = (*stream)->read(bytes.data(), bytes.size()).gcount();
    const QFileInfo file(diskPath(path));
    const QString name = file.absoluteDir().dirName() + '/' + file.fileName();
    // After a failed read the Review view tries the file again, and reports the failure instead of a mark.
    return size > longestKept || (*stream)->bad() ? StudentAnswer{{}, file.absoluteFilePath(), name}
                                                  : StudentAnswer{bytes.first(size), {}, name};
}

} // namespace triptych::ui
