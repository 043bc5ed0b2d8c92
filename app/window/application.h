#pragma once

#include <QCoreApplication>

#include <memory>

namespace triptych::app {

/// The least application object that the command line needs. Only one for a window connects to the display,
/// since Qt aborts if that fails; with no display to be seen, it is never one for a window.
[[nodiscard]] std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv);

[[nodiscard]] bool canOpenWindows();

} // namespace triptych::app
