#include "ui/common/running/work_folder.h"

#include "ui/common/wording/tr.h"

#include <filesystem>

namespace triptych::ui {
namespace {

namespace fs = std::filesystem;

/// A program may have taken away its own permissions, and may have left links to anywhere.
void restorePermissions(const fs::path& folder) {
    std::error_code error;
    fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, error);
    for (fs::recursive_directory_iterator entry(folder, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        if (!entry->is_symlink(error)) {
            fs::permissions(entry->path(), fs::perms::owner_all, fs::perm_options::add, error);
        }
    }
}

} // namespace

WorkFolder::WorkFolder()
    : m_root(QDir(QDir::tempPath()).absoluteFilePath("triptych-XXXXXX")),
      m_rootPath(QDir(m_root.path()).filesystemPath()) {
    // QTemporaryDir would pass over names that are not UTF-8.
    m_root.setAutoRemove(false);
    if (m_root.isValid()) {
        QDir().mkdir(path());
    }
}

WorkFolder::~WorkFolder() {
    if (!m_root.isValid()) {
        return;
    }
    std::error_code error;
    fs::remove_all(m_rootPath, error);
    if (error) {
        restorePermissions(m_rootPath);
        fs::remove_all(m_rootPath, error);
    }
}

FileResult<void> WorkFolder::write(const QString& name, QByteArrayView bytes) const {
    return writeFile(filePath(name), bytes);
}

FileResult<ProcessEnd> WorkFolder::run(Launch launch, QByteArrayView input,
                                       const std::stop_token& stop) const {
    launch.folder = path();
    launch.inputFile = m_root.filePath("input");
    launch.outputFile = outputFile();
    launch.errorFile = errorFile();
    return writeFile(launch.inputFile, input).and_then([&] { return runProcess(launch, stop); });
}

FileResult<void> WorkFolder::writeFile(const QString& path, QByteArrayView bytes) const {
    QFile file(path);
    if (m_root.isValid() && file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) &&
        file.write(bytes.data(), bytes.size()) == bytes.size()) {
        return {};
    }
    return tl::unexpected(Tr::tr("Nothing can be written in the temporary folder “%1” (%2).")
                              .arg(QDir::toNativeSeparators(QDir::tempPath()),
                                   m_root.isValid() ? file.errorString() : m_root.errorString()));
}

} // namespace triptych::ui
