#include "app/window/open_window.h"

#include "ui/shell/main_window.h"

#include <QApplication>
#include <QIcon>
#include <QStandardPaths>

namespace triptych::app {

int openWindow(const QString& file, bool presenting) {
    QApplication::setDesktopFileName("triptych");
    QApplication::setWindowIcon(QIcon(":/icons/triptych.svg"));
    ui::MainWindow window(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                          "/recovery");
    if (!file.isEmpty()) {
        window.openFile(file);
    }
    if (presenting) {
        window.presentLesson();
    }
    window.show();
    return QApplication::exec();
}

} // namespace triptych::app
