#include "tests/support/test_registry.h"
#include "ui/common/wording/language.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    // Tests must not touch the settings of whoever runs them, nor each other's.
    const QTemporaryDir settingsFolder;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settingsFolder.path());
    QCoreApplication::setOrganizationName("TriptychTests");
    triptych::ui::setLanguage(triptych::ui::Language::English);
    return triptych::tests::runTests(argc, argv);
}
