#pragma once

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

#include <optional>

namespace triptych::ui {

class Document;

/// Keeps a copy of the open work, so that a later start can offer it. Each window has its own copy, and holds
/// a lock beside it while it lives.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct LeftWork {
        QString path;
        QDateTime time;
    };

    Recovery(Document& document, const QString& folder);

    /// The newest work of a window that is no longer open.
    [[nodiscard]] std::optional<LeftWork> leftWork() const;
    /// Removes the copy after the work has been brought back and kept anew.
    void adopt(const LeftWork& work);
    void discardLeftWork();

    bool keepNow();

signals:
    /// Once, and not again until a copy has succeeded.
    void failed(const QString& reason);

private:
    /// Newest first.
    [[nodiscard]] QFileInfoList leftFiles() const;

    Document& m_document;
    QDir m_folder;
    QString m_path;
    QLockFile m_lock;
    QTimer m_delay;
    QByteArray m_kept;
    bool m_failing = false;
};

} // namespace triptych::ui
