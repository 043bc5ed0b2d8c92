#include "tests/support/scratch_folder.h"

namespace triptych::tests {

QString ScratchFolder::write(const QString& name, const QByteArray& bytes) {
    QFile file(filePath(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) ||
        file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s.", qPrintable(file.fileName()));
    }
    return file.fileName();
}

QByteArray ScratchFolder::read(const QString& name) const {
    QFile file(filePath(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace triptych::tests
