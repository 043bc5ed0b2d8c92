#pragma once

#include <QStringList>

namespace triptych::ui {

/// Newest first.
[[nodiscard]] QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

/// Where a file dialog should start.
[[nodiscard]] QString recentFolder();

} // namespace triptych::ui
