#include "ui/common/files/puzzle_file.h"

#include "ui/common/files/reading.h"
#include "ui/common/wording/errors.h"

#include <QDir>

namespace triptych::ui {
namespace {

FileResult<AnyPuzzle> puzzleFrom(const FileResult<std::string>& bytes, const QString& name,
                                 std::optional<PuzzleId> id) {
    if (!bytes) {
        return tl::unexpected(bytes.error());
    }
    return readAnyPuzzle(*bytes, id).map_error([&name](const Error& error) { return describe(error, name); });
}

} // namespace

FileResult<AnyPuzzle> readPuzzleFile(const QString& path, std::optional<PuzzleId> id) {
    return puzzleFrom(readFile(path), QDir::toNativeSeparators(path), id);
}

FileResult<AnyPuzzle> readPuzzleFromStandardInput(std::optional<PuzzleId> id) {
    return puzzleFrom(readStandardInput(), standardInputName(), id);
}

QString standardInputName() {
    return QStringLiteral("<stdin>");
}

} // namespace triptych::ui
