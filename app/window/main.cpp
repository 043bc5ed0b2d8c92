#include "ui/wording/language.h"

#include <QApplication>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    triptych::ui::setLanguage(triptych::ui::systemLanguage());
    return 2;
}
