#pragma once

#include <QString>

namespace triptych::ui {

/// Looks for a command such as "g++" wherever this platform keeps it. Returns its absolute path, or nothing.
[[nodiscard]] QString searchForCompiler(const QString& name);

} // namespace triptych::ui
