#include "ui/common/marking/marking.h"

#include "ui/common/files/reading.h"
#include "ui/common/puzzle/recognition.h"
#include "ui/common/wording/errors.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QHash>

#include <algorithm>
#include <filesystem>
#include <numeric>

namespace triptych::ui {
namespace {

struct Marking {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::Marking)
};

/// The files of a folder, by `matchingKey`.
using FileIndex = QHash<QString, QFileInfo>;

struct Submission {
    QString student;
    bool readable = true;
    FileIndex answers;
};

/// macOS spells accented names as a letter followed by its accents; other systems use one character.
QString composed(const QString& name) {
    return name.normalized(QString::NormalizationForm_C);
}

QString matchingKey(const QFileInfo& file) {
    return composed(file.completeBaseName()).trimmed().toCaseFolded();
}

/// In the order that people expect: "test2" comes before "test10".
QFileInfoList entriesOf(const QString& folder, QDir::Filters kinds) {
    QFileInfoList entries = QDir(folder).entryInfoList(kinds | QDir::NoDotAndDotDot, QDir::Name);
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(entries, collator, &QFileInfo::fileName);
    return entries;
}

bool hasSuffix(const QFileInfo& file, const QStringList& suffixes) {
    return suffixes.contains(file.suffix(), Qt::CaseInsensitive);
}

/// Where files share a base name, the earlier suffix wins.
FileIndex indexOf(const QFileInfoList& files, const QStringList& suffixes) {
    FileIndex index;
    for (const QString& suffix : suffixes) {
        for (const QFileInfo& file : files) {
            if (hasSuffix(file, {suffix}) && !index.contains(matchingKey(file))) {
                index.insert(matchingKey(file), file);
            }
        }
    }
    return index;
}

FileResult<void> checkFolder(const QString& path) {
    const QFileInfo folder(path);
    const QString name = QDir::toNativeSeparators(path);
    if (!folder.isDir()) {
        return tl::unexpected(folder.exists() ? Marking::tr("“%1” is a file, not a folder.").arg(name)
                                              : Marking::tr("There is no folder “%1”.").arg(name));
    }
    if (!folder.isReadable()) {
        return tl::unexpected(Marking::tr("You do not have permission to read “%1”.").arg(name));
    }
    return {};
}

/// Qt passes over names in a legacy encoding, as old archives have. Nobody may go unmarked in silence.
QStringList undecodableNamesIn(const QString& folder) {
    QStringList reasons;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(QDir(folder).filesystemPath(), ignored)) {
        const std::u8string bytes = entry.path().filename().u8string();
        const QString name = QString::fromUtf8(bytes.data(), std::ssize(bytes));
        if (name.contains(QChar::ReplacementCharacter) && !QDir(folder).exists(name)) {
            reasons += Marking::tr("The name “%1” is not in UTF-8. Rename it.").arg(name);
        }
    }
    return reasons;
}

QFileInfoList findInputs(const QString& folder, QStringList& leftOut) {
    const QStringList suffixes{"inp", "in", "txt"};
    const QFileInfoList files = entriesOf(folder, QDir::Files);
    const FileIndex index = indexOf(files, suffixes);
    QFileInfoList inputs;
    for (const QFileInfo& file : files) {
        if (!hasSuffix(file, suffixes)) {
            continue;
        }
        const QString chosen = index.value(matchingKey(file)).fileName();
        if (chosen == file.fileName()) {
            inputs += file;
        } else {
            leftOut += Marking::tr("“%1” has the same base name as “%2”.").arg(file.fileName(), chosen);
        }
    }
    return inputs;
}

Submission submissionIn(const QFileInfo& folder) {
    return {.student = composed(QDir(folder.absoluteFilePath()).dirName()),
            .readable = folder.isReadable(),
            .answers = indexOf(entriesOf(folder.filePath(), QDir::Files | QDir::Dirs), {"out", "txt"})};
}

std::vector<Submission> findSubmissions(const QString& answersFolder, const QString& testsFolder) {
    std::vector<Submission> submissions;
    for (const QFileInfo& folder : entriesOf(answersFolder, QDir::Dirs)) {
        // Unpacking an archive that was made on a Mac leaves this folder beside the real ones.
        if (folder != QFileInfo(testsFolder) && folder.fileName() != u"__MACOSX") {
            submissions.push_back(submissionIn(folder));
        }
    }
    if (submissions.empty()) {
        if (Submission alone = submissionIn(QFileInfo(answersFolder)); !alone.answers.isEmpty()) {
            submissions.push_back(std::move(alone));
        }
    }
    return submissions;
}

Mark markAnswer(const AnswerChecker& check, const QFileInfo& input, const Submission& submission,
                const std::stop_token& stop) {
    if (!submission.readable) {
        return {.reason = Marking::tr("You do not have permission to read “%1”.").arg(submission.student)};
    }
    const auto answer = submission.answers.constFind(matchingKey(input));
    if (answer == submission.answers.cend()) {
        return {
            .reason =
                Marking::tr("There is no answer: neither %1.out nor %1.txt.").arg(input.completeBaseName())};
    }
    const auto stream = streamFile(answer->filePath(), stop);
    if (!stream) {
        return {.reason = stream.error()};
    }
    const Judgement judgement = check(**stream);
    return {.score = judgement.score,
            .reason = judgement.fault.isEmpty() || judgement.namesCell
                          ? judgement.fault
                          : located(judgement.place, judgement.fault),
            .answerPath = answer->filePath()};
}

} // namespace

double MarkSheet::Student::total() const {
    return std::accumulate(marks.begin(), marks.end(), 0.0,
                           [](double sum, const Mark& mark) { return sum + mark.score; });
}

double MarkSheet::fullMarks() const {
    return std::accumulate(tests.begin(), tests.end(), 0.0,
                           [](double sum, const Test& test) { return sum + test.fullMarks; });
}

FileResult<MarkSheet> markFolders(const QString& testsFolder, const QString& answersFolder,
                                  PuzzleDescriptions puzzles, const MarkingOptions& options) {
    for (const QString& folder : {testsFolder, answersFolder}) {
        if (const auto checked = checkFolder(folder); !checked) {
            return tl::unexpected(checked.error());
        }
    }
    const std::vector<Submission> submissions = findSubmissions(answersFolder, testsFolder);
    if (submissions.empty()) {
        return tl::unexpected(
            Marking::tr("“%1” holds no answers. It should have one folder for each student.")
                .arg(QDir::toNativeSeparators(answersFolder)));
    }
    MarkSheet sheet{.leftOut = undecodableNamesIn(testsFolder) + undecodableNamesIn(answersFolder)};
    for (const Submission& submission : submissions) {
        sheet.students.push_back({submission.student});
    }

    const QFileInfoList inputs = findInputs(testsFolder, sheet.leftOut);
    for (qsizetype done = 0; done < inputs.size() && !options.stop.stop_requested(); ++done) {
        if (options.onProgress) {
            options.onProgress(static_cast<int>(done), static_cast<int>(inputs.size()));
        }
        const QFileInfo& input = inputs[done];
        const auto puzzle = readPuzzleFile(input.filePath(), puzzles);
        if (!puzzle) {
            sheet.leftOut += puzzle.error();
            continue;
        }
        const AnswerChecker check = puzzle->checker();
        sheet.tests.push_back(
            {composed(input.completeBaseName()), input.filePath(), puzzle->description->fullMarks()});
        for (std::size_t at = 0; at < submissions.size(); ++at) {
            sheet.students[at].marks.push_back(markAnswer(check, input, submissions[at], options.stop));
        }
    }
    if (sheet.tests.empty()) {
        const QString none = Marking::tr("“%1” holds no usable input. Inputs end in .inp, .in or .txt.")
                                 .arg(QDir::toNativeSeparators(testsFolder));
        return tl::unexpected(sheet.leftOut.isEmpty() ? none : none + u'\n' + sheet.leftOut.first());
    }
    return sheet;
}

} // namespace triptych::ui
