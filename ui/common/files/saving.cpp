#include "ui/common/files/saving.h"

#include "ui/common/files/access.h"
#include "ui/common/files/paths.h"
#include "ui/common/wording/tr.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace triptych::ui {
namespace {

/// Remembers the first failed write, which `QSaveFile` forgets at the next one.
class CheckedSaveFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    [[nodiscard]] bool allWritten() const { return !m_failed; }

private:
    qint64 writeData(const char* data, qint64 size) override {
        // A write that fills the disk is merely short. Only the one after it says why.
        for (qint64 done = 0; done < size && !m_failed;) {
            const qint64 written = QSaveFile::writeData(data + done, size - done);
            m_failed = written <= 0;
            done += written;
        }
        return m_failed ? -1 : size;
    }

    bool m_failed = false;
};

QString whySavingFailed(const QSaveFile& file) {
    const QFileInfo info(file.fileName());
    const QFileInfo folder(info.path());
    const QString name = QDir::toNativeSeparators(file.fileName());
    if (!folder.isDir()) {
        return Tr::tr("“%1” was not saved: there is no folder “%2”.")
            .arg(name, QDir::toNativeSeparators(info.path()));
    }
    const WriteObstacle obstacle = obstacleToWriting(file.fileName());
    if (obstacle == WriteObstacle::OpenElsewhere) {
        return Tr::tr("“%1” was not saved: another program has it open. Close it there first.").arg(name);
    }
    if (obstacle == WriteObstacle::NoPermission) {
        return Tr::tr("“%1” was not saved: you do not have permission to write there.").arg(name);
    }
    if (file.error() == QFileDevice::ResourceError) {
        return Tr::tr("“%1” was not saved: the disk is full.").arg(name);
    }
    return Tr::tr("“%1” was not saved (%2).").arg(name, file.errorString());
}

} // namespace

FileResult<void> saveFile(const QString& path, QByteArrayView bytes) {
    const auto write = [bytes](QIODevice& device) { return device.write(bytes.data(), bytes.size()) >= 0; };
    return saveStreamed(path, write).map([](SaveEnd /*end*/) {});
}

FileResult<SaveEnd> saveStreamed(const QString& path, const ContentWriter& write) {
    // The closing rename would replace a device or a pipe instead of writing to it.
    if (const QFileInfo info(diskPath(path)); info.exists() && !info.isFile()) {
        return tl::unexpected(Tr::tr("“%1” was not saved: that is the name of a folder or a device.")
                                  .arg(QDir::toNativeSeparators(path)));
    }
    CheckedSaveFile file(diskPath(path));
    // Qt 6.4 would commit even though its buffer could not be flushed.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return tl::unexpected(whySavingFailed(file));
    }
    const bool finished = write(file);
    if (!file.allWritten() || (finished && !file.commit())) {
        return tl::unexpected(whySavingFailed(file));
    }
    return finished ? SaveEnd::Saved : SaveEnd::Cancelled;
}

} // namespace triptych::ui
