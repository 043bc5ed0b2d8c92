#pragma once

#include "ui/common/running/process.h"

#include <QTemporaryDir>

#include <filesystem>

namespace triptych::ui {

/// A temporary place for one run: an empty working folder, and beside it the files of the standard streams.
/// All of it is removed at the end, whatever the program did to it.
class WorkFolder {
public:
    WorkFolder();
    ~WorkFolder();
    Q_DISABLE_COPY_MOVE(WorkFolder)

    [[nodiscard]] QString path() const { return m_root.filePath("work"); }
    [[nodiscard]] QString filePath(const QString& name) const { return path() + u'/' + name; }
    [[nodiscard]] QString outputFile() const { return m_root.filePath("output"); }
    [[nodiscard]] QString errorFile() const { return m_root.filePath("errors"); }

    /// Puts a file in the working folder.
    [[nodiscard]] FileResult<void> write(const QString& name, QByteArrayView bytes) const;
    /// Runs the program there. The launch's folder and streams are filled in.
    [[nodiscard]] FileResult<ProcessEnd> run(Launch launch, QByteArrayView input,
                                             const std::stop_token& stop) const;

private:
    [[nodiscard]] FileResult<void> writeFile(const QString& path, QByteArrayView bytes) const;

    QTemporaryDir m_root;
    std::filesystem::path m_rootPath;
};

} // namespace triptych::ui
