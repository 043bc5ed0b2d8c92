#include "ui/shell/commands/recent_files.h"

#include <QFileInfo>
#include <QSettings>

namespace triptych::ui {

namespace {

constexpr auto recentFilesKey = "recentFiles";

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void addRecentFile(const QString& path) {
    constexpr int mostKept = 9;
    QStringList paths = recentFiles();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    QSettings().setValue(recentFilesKey, paths.mid(0, mostKept));
}

void clearRecentFiles() {
    QSettings().remove(recentFilesKey);
}

QString recentFolder() {
    const QStringList paths = recentFiles();
    return paths.isEmpty() ? QString() : QFileInfo(paths.first()).path();
}

} // namespace triptych::ui
