#pragma once

#include <QTemporaryDir>

namespace triptych::tests {

/// A temporary folder to fill with files.
class ScratchFolder : public QTemporaryDir {
public:
    /// Makes any folders on the way, and returns the file's full path.
    QString write(const QString& name, const QByteArray& bytes);
    [[nodiscard]] QByteArray read(const QString& name) const;
};

} // namespace triptych::tests
