#pragma once

#include <QString>

namespace triptych::app {

/// Shows the window, on `file` unless that is empty, and returns the exit code once it has closed.
[[nodiscard]] int openWindow(const QString& file, bool presenting);

} // namespace triptych::app
