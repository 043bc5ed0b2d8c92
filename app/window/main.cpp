#include "app/window/open_window.h"
#include "ui/shell/preferred_language.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Triptych");
    QApplication::setApplicationName("triptych");
    QApplication::setApplicationVersion(TRIPTYCH_VERSION);
    triptych::ui::setLanguage(triptych::ui::preferredLanguage().value_or(triptych::ui::systemLanguage()));
    return triptych::app::openWindow(QApplication::arguments().value(1), false);
}
