#include "ui/common/marking/test_files.h"

#include "ui/common/marking/folders.h"
#include "ui/common/wording/tr.h"

#include <algorithm>

namespace triptych::ui {
namespace {

QString answerBeside(const QFileInfo& input, const QFileInfoList& files) {
    return fileNamed(files, input.completeBaseName(), {"out", "ans"}).value_or(QFileInfo()).filePath();
}

std::vector<TestFile> flatTestsIn(const QString& folder, QStringList& leftOut) {
    const QStringList suffixes{"inp", "in", "txt"};
    const QFileInfoList files = entriesOf(folder, QDir::Files);
    std::vector<TestFile> tests;
    for (const QFileInfo& file : files) {
        if (!hasSuffix(file, suffixes)) {
            continue;
        }
        const QString chosen = fileNamed(files, file.completeBaseName(), suffixes)->fileName();
        if (chosen == file.fileName()) {
            tests.push_back({composed(file.completeBaseName()), ownNameOf(folder), false, file.filePath(),
                             answerBeside(file, files)});
        } else {
            leftOut += Tr::tr("“%1” has the same base name as “%2”.").arg(file.fileName(), chosen);
        }
    }
    return tests;
}

/// NAME.INP, or else the only input there, as after the task's folder was renamed.
std::optional<QFileInfo> themisInputAmong(QFileInfoList files, const QString& task) {
    const QStringList suffixes{"inp", "in"};
    files.removeIf([&suffixes](const QFileInfo& file) { return !hasSuffix(file, suffixes); });
    return files.size() == 1 ? files.first() : fileNamed(files, task, suffixes);
}

std::vector<TestFile> themisTestsIn(const QString& folder, QStringList& leftOut) {
    const QString task = ownNameOf(folder);
    std::vector<TestFile> tests;
    QStringList empty = undecodableNamesIn(folder);
    for (const QFileInfo& test : entriesOf(folder, QDir::Dirs)) {
        const QFileInfoList files = entriesOf(test.filePath(), QDir::Files);
        if (const std::optional<QFileInfo> input = themisInputAmong(files, task)) {
            tests.push_back(
                {composed(test.fileName()), task, true, input->filePath(), answerBeside(*input, files)});
        } else {
            empty += Tr::tr("“%1” holds no %2.INP.").arg(QDir::toNativeSeparators(test.filePath()), task);
        }
    }
    if (!tests.empty()) {
        leftOut += empty;
    }
    return tests;
}

bool isNamedAfterItsTask(const TestFile& test) {
    return matchingKey(QFileInfo(test.inputPath).completeBaseName()) == matchingKey(test.task);
}

} // namespace

std::vector<TestFile> findTests(const QString& folder, QStringList& leftOut) {
    QStringList themisLeftOut;
    std::vector<TestFile> themis = themisTestsIn(folder, themisLeftOut);
    if (themis.empty()) {
        themisLeftOut = undecodableNamesIn(folder);
        for (const QFileInfo& task : entriesOf(folder, QDir::Dirs)) {
            std::ranges::move(themisTestsIn(task.filePath(), themisLeftOut), std::back_inserter(themis));
        }
    }
    // A .txt file beside Themis's folders is a note, such as the list that comes with a made test set.
    QStringList flatLeftOut = undecodableNamesIn(folder);
    const std::vector<TestFile> flat = flatTestsIn(folder, flatLeftOut);
    const auto isNote = [](const TestFile& test) { return matchingKey(test.name) == u"readme"; };
    const bool isThemis = !themis.empty() && (std::ranges::any_of(themis, isNamedAfterItsTask) ||
                                              std::ranges::all_of(flat, isNote));
    leftOut += isThemis ? themisLeftOut : flatLeftOut;
    return isThemis ? themis : flat;
}

} // namespace triptych::ui
