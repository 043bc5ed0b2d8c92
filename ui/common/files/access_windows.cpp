#include "ui/common/files/access.h"

#include <QDir>
#include <QFileInfo>
#include <qt_windows.h>

namespace triptych::ui {
namespace {

/// `QFileInfo::isWritable` reads only the read-only attribute, so this asks for the rights themselves.
WriteObstacle obstacleToOpening(const QString& path, DWORD rights) {
    const HANDLE file = CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(), rights,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (file != INVALID_HANDLE_VALUE) {
        CloseHandle(file);
        return WriteObstacle::None;
    }
    switch (GetLastError()) {
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return WriteObstacle::NoPermission;
    case ERROR_SHARING_VIOLATION:
        return WriteObstacle::OpenElsewhere;
    default:
        return WriteObstacle::None;
    }
}

} // namespace

WriteObstacle obstacleToWriting(const QString& path) {
    const WriteObstacle ofFile = obstacleToOpening(path, GENERIC_WRITE | DELETE);
    return ofFile != WriteObstacle::None ? ofFile : obstacleToOpening(QFileInfo(path).path(), FILE_ADD_FILE);
}

bool mayNameAnotherComputer(const QString& path) {
    // Every spelling of a network or device path starts with a slash: \\host, \\?\UNC\host, \??\UNC\host. Qt
    // follows a shortcut, which may lead to one.
    return path.startsWith(u'\\') || path.startsWith(u'/') || path.endsWith(".lnk", Qt::CaseInsensitive);
}

} // namespace triptych::ui
