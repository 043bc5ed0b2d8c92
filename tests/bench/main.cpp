#include "tests/bench/harness.h"
#include "ui/common/wording/language.h"

#include <QApplication>

int main(int argc, char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    triptych::ui::setLanguage(triptych::ui::Language::English);
    return triptych::bench::runSuites(argc, argv);
}
