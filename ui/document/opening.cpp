#include "ui/document/opening.h"

#include "ui/common/files/reading.h"
#include "ui/common/puzzle/recognition.h"
#include "ui/common/wording/errors.h"
#include "ui/puzzles/descriptions.h"
#include "ui/puzzles/registry.h"

#include <QDir>

namespace triptych::ui {

FileResult<SavedWork> workFromText(std::string_view bytes, const QString& name) {
    if (looksLikeSavedWork(bytes)) {
        return readSavedWork(bytes, name);
    }
    const Result<AnyPuzzle> puzzle = readAnyPuzzle(bytes, puzzleDescriptions());
    if (!puzzle) {
        return tl::unexpected(name.isEmpty() ? located(puzzle.error().place, describe(puzzle.error()))
                                             : describe(puzzle.error(), name));
    }
    return SavedWork{
        {snapshotOf(*puzzleKind(puzzle->description->id()), QString::fromStdString(puzzle->input()))}};
}

FileResult<SavedWork> workFromFile(const QString& path) {
    return readFile(path).and_then([&](const std::string& bytes) {
        return isSavedWorkPath(path) ? readSavedWork(bytes, path) : workFromText(bytes, path);
    });
}

bool isSavedWorkPath(const QString& path) {
    return path.endsWith(".triptych", Qt::CaseInsensitive);
}

Snapshot snapshotOf(const PuzzleKind& kind, const Example& example) {
    return snapshotOf(kind, QString::fromStdString(readFile(example.path).value()));
}

FileResult<StudentAnswer> answerFromFile(const QString& path) {
    constexpr std::streamsize longestKept = 1 << 20;
    return streamFile(path).map([&](const std::unique_ptr<std::istream>& stream) {
        QByteArray bytes(longestKept + 1, Qt::Uninitialized);
        stream->read(bytes.data(), bytes.size());
        const QFileInfo file(path);
        const QString name = file.absoluteDir().dirName() + '/' + file.fileName();
        return stream->gcount() > longestKept ? StudentAnswer{{}, file.absoluteFilePath(), name}
                                              : StudentAnswer{bytes.first(stream->gcount()), {}, name};
    });
}

} // namespace triptych::ui
