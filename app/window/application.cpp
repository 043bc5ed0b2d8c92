#include "app/window/application.h"

#include <QApplication>
#include <QOperatingSystemVersion>

#include <algorithm>
#include <span>

namespace triptych::app {

namespace {

/// Windows and macOS, which Qt knows by type, always have a screen.
bool usesDisplayServer() {
    return QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Unknown;
}

bool environmentNamesDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    const std::span words(argv, static_cast<std::size_t>(argc));
    const auto given = [words](const QStringList& options) {
        return std::ranges::any_of(
            words, [&](const char* word) { return options.contains(QString(word).section(u'=', 0, 0)); });
    };
    if (given({"--export"})) {
        if (usesDisplayServer()) {
            qputenv("QT_QPA_PLATFORM", "offscreen");
        }
        return std::make_unique<QGuiApplication>(argc, argv);
    }
    const bool hasDisplay =
        !usesDisplayServer() || environmentNamesDisplay() || given({"-platform", "--platform"});
    if (!hasDisplay || given({"-h", "--help", "-v", "--version"})) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    return std::make_unique<QApplication>(argc, argv);
}

bool canOpenWindows() {
    return qobject_cast<QApplication*>(QCoreApplication::instance()) != nullptr;
}

} // namespace triptych::app
