#include "ui/common/files/access.h"

#include <QFileInfo>

namespace triptych::ui {

WriteObstacle obstacleToWriting(const QString& path) {
    const QFileInfo file(path);
    const bool isAllowed = QFileInfo(file.path()).isWritable() && (!file.exists() || file.isWritable());
    return isAllowed ? WriteObstacle::None : WriteObstacle::NoPermission;
}

bool mayNameAnotherComputer(const QString& /*path*/) {
    return false;
}

} // namespace triptych::ui
