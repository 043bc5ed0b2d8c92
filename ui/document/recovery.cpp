#include "ui/document/recovery.h"

#include "ui/document/document.h"
#include "ui/common/files/saving.h"

#include <QUuid>

namespace triptych::ui {

namespace {

QString lockPathOf(const QString& path) {
    return path + ".lock";
}

} // namespace

Recovery::Recovery(Document& document, const QString& folder)
    : m_document(document),
      m_folder(folder),
      m_path(m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".triptych")),
      m_lock(lockPathOf(m_path)) {
    constexpr int mostKept = 5;
    constexpr int delayMilliseconds = 400;

    m_folder.mkpath(".");
    m_lock.setStaleLockTime(0);
    m_lock.tryLock();
    for (const QFileInfo& old : leftFiles().mid(mostKept)) {
        QFile::remove(old.filePath());
    }

    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::keepNow);
    for (const auto signal : {&Document::contentChanged, &Document::playerChanged, &Document::busyChanged,
                              &Document::lessonChanged}) {
        // Not restarted by each change, or unbroken work would never be kept.
        connect(&document, signal, this, [this] {
            if (!m_delay.isActive()) {
                m_delay.start();
            }
        });
    }
}

std::optional<Recovery::LeftWork> Recovery::leftWork() const {
    const QFileInfoList files = leftFiles();
    if (files.isEmpty()) {
        return std::nullopt;
    }
    return LeftWork{files.first().filePath(), files.first().lastModified()};
}

void Recovery::adopt(const LeftWork& work) {
    if (keepNow()) {
        QFile::remove(work.path);
    }
}

void Recovery::discardLeftWork() {
    for (const QFileInfo& file : leftFiles()) {
        QFile::remove(file.filePath());
    }
}

bool Recovery::keepNow() {
    const QByteArray bytes = m_document.hasWork() ? writeSavedWork(m_document.work()) : QByteArray();
    if (bytes == m_kept) {
        return true;
    }
    const FileResult<void> saved = saveFile(m_path, bytes);
    if (saved) {
        m_kept = bytes;
    }
    if (!saved && !m_failing) {
        emit failed(saved.error());
    }
    m_failing = !saved;
    return saved.has_value();
}

QFileInfoList Recovery::leftFiles() const {
    QFileInfoList files = m_folder.entryInfoList({"*.triptych"}, QDir::Files, QDir::Time);
    files.removeIf([](const QFileInfo& file) {
        QLockFile lock(lockPathOf(file.filePath()));
        lock.setStaleLockTime(0);
        return !lock.tryLock();
    });
    return files;
}

} // namespace triptych::ui
