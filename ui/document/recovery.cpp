#include "ui/document/recovery.h"

#include "core/common/limits.h"
#include "ui/common/files/saving.h"
#include "ui/document/document.h"

#include <QUuid>

namespace triptych::ui {

namespace {

constexpr QLatin1String replacedPrefix("replaced-");

QString lockPathOf(const QString& path) {
    return path + ".lock";
}

QString newCopyName() {
    return QUuid::createUuid().toString(QUuid::Id128) + ".triptych";
}

} // namespace

Recovery::Recovery(Document& document, const QString& folder)
    : m_document(document),
      m_folder(folder),
      m_path(m_folder.filePath(newCopyName())),
      m_lock(lockPathOf(m_path)) {
    constexpr int delayMilliseconds = 400;

    m_folder.mkpath(".");
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();

    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::keepNow);
    for (const auto signal : {&Document::playerChanged, &Document::lessonChanged}) {
        // Not restarted by each change, or continuous editing would never be copied.
        connect(&document, signal, this, [this] {
            if (!m_delay.isActive()) {
                m_delay.start();
            }
        });
    }
    connect(&document, &Document::unsavedWorkReplaced, this, &Recovery::keepReplaced);
}

std::vector<Recovery::Copy> Recovery::copies() const {
    std::vector<Copy> found;
    for (const QFileInfo& file : m_folder.entryInfoList({"*.triptych"}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockPathOf(file.filePath()));
        lock.setStaleLockTime(0);
        if (file.size() > 0 && lock.tryLock()) {
            found.push_back(
                {file.filePath(), file.lastModified(), !file.fileName().startsWith(replacedPrefix)});
        }
    }
    return found;
}

void Recovery::adopt(const Copy& copy) {
    if (keepNow()) {
        discard(copy);
    }
}

void Recovery::discard(const Copy& copy) {
    QFile::remove(copy.path);
}

void Recovery::discardOwn() {
    m_document.disconnect(this);
    m_delay.stop();
    QFile::remove(m_path);
}

bool Recovery::keepNow() {
    const QByteArray bytes = m_document.hasUnsavedWork() ? writeSavedWork(m_document.work()) : QByteArray();
    if (bytes == m_kept) {
        return true;
    }
    const bool kept = bytes.isEmpty() ? QFile::remove(m_path) : write(m_path, bytes);
    if (kept) {
        m_kept = bytes;
    }
    return kept;
}

void Recovery::keepReplaced(const SavedWork& work) {
    // Every abandoned attempt comes here, so these are limited. A lesson is never replaced without asking.
    constexpr int mostKept = 50;
    write(m_folder.filePath(replacedPrefix + newCopyName()), writeSavedWork(work));
    const QFileInfoList replaced =
        m_folder.entryInfoList({replacedPrefix + "*.triptych"}, QDir::Files, QDir::Time);
    for (const QFileInfo& old : replaced.mid(mostKept)) {
        QFile::remove(old.filePath());
    }
}

bool Recovery::write(const QString& path, const QByteArray& bytes) {
    const FileResult<void> saved =
        std::cmp_greater(bytes.size(), maxFileBytes)
            ? tl::unexpected(
                  tr("It is over %1 MB, and so could not be opened again.").arg(maxFileBytes >> 20U))
            : saveFile(path, bytes);
    if (!saved && !m_failing) {
        emit failed(saved.error());
    }
    m_failing = !saved;
    return saved.has_value();
}

} // namespace triptych::ui
