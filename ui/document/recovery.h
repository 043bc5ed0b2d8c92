#pragma once

#include "ui/document/saved_work.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace triptych::ui {

class Document;

/// Keeps copies of unsaved work, so that it can be brought back. Each window has a copy of what is open in
/// it, with a lock file while it runs. Unsaved work that is replaced gets a copy of its own.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Copy {
        QString path;
        QDateTime time;
        /// Its window crashed or was killed. Otherwise the work was replaced by opening something else.
        bool wasLeftOpen = false;
    };

    Recovery(Document& document, const QString& folder);

    /// Newest first, and without those of windows that are still open.
    [[nodiscard]] std::vector<Copy> copies() const;
    /// Removes the copy, once the work that was brought back from it has a copy of its own.
    void adopt(const Copy& copy);
    void discard(const Copy& copy);
    /// Removes this window's copy and makes no more, because the user chose to discard the open work.
    void discardOwn();

    bool keepNow();

signals:
    /// Once, and not again until a copy has succeeded.
    void failed(const QString& reason);

private:
    void keepReplaced(const SavedWork& work);
    bool write(const QString& path, const QByteArray& bytes);

    Document& m_document;
    QDir m_folder;
    QString m_path;
    QLockFile m_lock;
    QTimer m_delay;
    QByteArray m_kept;
    bool m_failing = false;
};

} // namespace triptych::ui
