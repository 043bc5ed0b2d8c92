#pragma once

#include <QFileInfo>

namespace triptych::ui {

/// The path to give to Qt, which takes any name that begins with a colon for a resource. Only the program's
/// own resources are left as they are, so that a file can be called ":a.txt".
[[nodiscard]] inline QString diskPath(const QString& path) {
    const bool isResource = path.startsWith(u":/") && QFileInfo::exists(path);
    return path.startsWith(u':') && !isResource ? QStringLiteral("./") + path : path;
}

} // namespace triptych::ui
