#include "ui/common/marking/submissions.h"

#include "ui/common/running/compilers.h"
#include "ui/common/wording/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace triptych::ui {
namespace {

constexpr int deepestFolder = 4;
constexpr qsizetype candidatesNamed = 5;

QStringList answerSuffixes() {
    return {"out", "txt"};
}

QString bareNameOf(const QFileInfo& file) {
    static const QRegularExpression additions(
        R"((\.(out|txt|cpp|pas|py)|\s*\(\d+\)|\s+(- )?(copy|bản sao)( \d+)?)+$)");
    return matchingKey(file.completeBaseName()).remove(additions);
}

bool hasOneTask(const MarkSheet& sheet) {
    const MarkSheet::Test& first = sheet.tests.front();
    return std::ranges::all_of(sheet.tests, [&first](const MarkSheet::Test& test) {
        return test.file.task == first.file.task && test.puzzle.description == first.puzzle.description;
    });
}

} // namespace

Submission::Submission(const QFileInfo& folder)
    : m_folder(folder.filePath()), m_entries(entriesOf(folder.filePath(), QDir::Files | QDir::Dirs)) {
    addFilesIn(folder.filePath(), {});
}

void Submission::addFilesIn(const QString& folder, const QStringList& parents) {
    for (const QFileInfo& entry :
         parents.isEmpty() ? m_entries : entriesOf(folder, QDir::Files | QDir::Dirs)) {
        if (!entry.isDir()) {
            m_files.push_back({entry, parents, bareNameOf(entry)});
        } else if (!entry.isSymLink() && parents.size() < deepestFolder) {
            addFilesIn(entry.filePath(), parents + QStringList{matchingKey(entry.fileName())});
        }
    }
}

bool Submission::holdsWork() const {
    return std::ranges::any_of(m_entries, [](const QFileInfo& entry) {
        return hasSuffix(entry, answerSuffixes()) || compilerFor(entry.fileName());
    });
}

FoundFile Submission::answerTo(const MarkSheet::Test& test, const MarkSheet& sheet) const {
    const bool isAmbiguous = test.file.isThemis && !hasOneTask(sheet);
    if (const auto exact = fileNamed(m_entries, test.file.name, answerSuffixes()); exact && !isAmbiguous) {
        return {exact->filePath()};
    }
    const QString name = matchingKey(test.file.name);
    const QString task = matchingKey(test.file.task);
    const auto answersAnother = [&sheet, &name](const File& file) {
        const QString own = matchingKey(file.info.completeBaseName());
        return own != name && std::ranges::any_of(sheet.tests, [&own](const MarkSheet::Test& other) {
                   return matchingKey(other.file.name) == own;
               });
    };
    QFileInfoList candidates;
    for (const File& file : m_files) {
        const bool isInItsFolder = test.file.isThemis && file.folders.contains(name);
        const bool isForThisTask = !isAmbiguous || file.bareName == task || file.folders.contains(task);
        if (!hasSuffix(file.info, answerSuffixes()) || !isForThisTask) {
            continue;
        }
        if (isInItsFolder && file.folders.size() <= 2 && matchingKey(file.info.fileName()) == task + ".out") {
            return {file.info.filePath()};
        }
        if (isInItsFolder ? file.bareName == task || hasSuffix(file.info, {"out"})
                          : file.bareName == name && !answersAnother(file)) {
            candidates += file.info;
        }
    }
    QString whyNone = test.file.isThemis
                          ? Tr::tr("There is no answer: no %1/%2.OUT.").arg(test.file.name, test.file.task)
                          : Tr::tr("There is no answer: neither %1.out nor %1.txt.").arg(test.file.name);
    if (candidates.isEmpty() && !programFor(test, sheet).path.isEmpty()) {
        whyNone += u' ' + Tr::tr("There is a program, but programs were not to be run.");
    }
    return onlyOneOf(candidates, whyNone);
}

FoundFile Submission::programFor(const MarkSheet::Test& test, const MarkSheet& sheet) const {
    const QStringList names = test.fileNames() + QStringList{test.puzzle.description->id()};
    const QString whyNone = Tr::tr("There is no program: no %1.cpp, %1.pas or %1.py.").arg(test.file.task);
    const auto sourcesWhere = [this](const auto& holds) {
        QFileInfoList sources;
        for (const File& file : m_files) {
            if (compilerFor(file.info.fileName()) && holds(file)) {
                sources += file.info;
            }
        }
        return sources;
    };
    for (const QString& name : names) {
        const QString key = matchingKey(name);
        const QFileInfoList exact = sourcesWhere([&key](const File& file) {
            return file.folders.isEmpty() && matchingKey(file.info.completeBaseName()) == key;
        });
        if (exact.size() == 1) {
            return {exact.first().filePath()};
        }
        if (const QFileInfoList similar =
                sourcesWhere([&key](const File& file) { return file.bareName == key; });
            !similar.isEmpty()) {
            return onlyOneOf(similar, whyNone);
        }
    }
    return onlyOneOf(sourcesWhere([isAlone = hasOneTask(sheet)](const File& /*file*/) { return isAlone; }),
                     whyNone);
}

FoundFile Submission::onlyOneOf(const QFileInfoList& candidates, const QString& whyNone) const {
    QStringList names;
    for (const QFileInfo& candidate : candidates.mid(0, candidatesNamed)) {
        names += u'“' +
                 composed(QDir::toNativeSeparators(
                     QDir(m_folder.absolutePath()).relativeFilePath(candidate.absoluteFilePath()))) +
                 u'”';
    }
    if (candidates.size() == 1) {
        return {candidates.first().filePath(),
                Tr::tr("Marked %1, the only file that fits.").arg(names.first())};
    }
    if (candidates.isEmpty()) {
        return {.note = whyNone};
    }
    return {.note = Tr::tr("Several files fit, so none was marked: %1.")
                        .arg(names.join(", ") + (candidates.size() > candidatesNamed ? ", …" : ""))};
}

std::vector<Submission> findSubmissions(const QString& answersFolder, const QString& testsFolder) {
    std::vector<Submission> submissions;
    for (const QFileInfo& folder : entriesOf(answersFolder, QDir::Dirs)) {
        if (folder != QFileInfo(testsFolder)) {
            submissions.emplace_back(folder);
        }
    }
    if (submissions.empty()) {
        if (Submission alone{QFileInfo(answersFolder)}; alone.holdsWork()) {
            submissions.push_back(std::move(alone));
        }
    }
    return submissions;
}

} // namespace triptych::ui
