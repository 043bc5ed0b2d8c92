#include "ui/common/running/compiler_search.h"

#include <QStandardPaths>

namespace triptych::ui {

QString searchForCompiler(const QString& name) {
    // The system's own comes first: a version manager's shim would not work in the sandbox.
    const QString ofSystem = QStandardPaths::findExecutable(name, {"/usr/bin"});
    return ofSystem.isEmpty() ? QStandardPaths::findExecutable(name) : ofSystem;
}

} // namespace triptych::ui
