#include "ui/wording/language.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    triptych::ui::setLanguage(triptych::ui::systemLanguage());
    return 2;
}
