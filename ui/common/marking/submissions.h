#pragma once

#include "ui/common/marking/folders.h"
#include "ui/common/marking/mark_sheet.h"

namespace triptych::ui {

/// The file of a student's that is to be marked, if any is.
struct FoundFile {
    QString path{};
    /// Why there is none, or which one was taken in place of the one with the right name.
    QString note{};
};

/// One student's folder.
class Submission {
public:
    explicit Submission(const QFileInfo& folder);

    [[nodiscard]] QString student() const { return ownNameOf(m_folder.path()); }
    [[nodiscard]] bool isReadable() const { return QFileInfo(m_folder.path()).isReadable(); }
    [[nodiscard]] bool holdsWork() const;

    /// `test` is one of the sheet's.
    [[nodiscard]] FoundFile answerTo(const MarkSheet::Test& test, const MarkSheet& sheet) const;
    [[nodiscard]] FoundFile programFor(const MarkSheet::Test& test, const MarkSheet& sheet) const;

private:
    struct File {
        QFileInfo info;
        /// The `matchingKey` of each folder on the way to it.
        QStringList folders;
        /// Its name without what saving and downloading add: "a (1).out.txt" is "a".
        QString bareName;
    };

    void addFilesIn(const QString& folder, const QStringList& parents);
    [[nodiscard]] FoundFile onlyOneOf(const QFileInfoList& candidates, const QString& whyNone) const;

    QDir m_folder;
    /// What stands directly in the folder, folders too.
    QFileInfoList m_entries;
    std::vector<File> m_files;
};

/// One for each folder in `answersFolder`. If it has none but holds work, it is one student's own.
[[nodiscard]] std::vector<Submission> findSubmissions(const QString& answersFolder,
                                                      const QString& testsFolder);

} // namespace triptych::ui
