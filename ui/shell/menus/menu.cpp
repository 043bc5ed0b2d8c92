#include "ui/shell/menus/menu.h"

#include "ui/shell/look/naming.h"

#include <QCoreApplication>

namespace triptych::ui {

void Menu::entitle(const char* title) {
    keepTranslated(this, [this, text = translated(title)] { setTitle(text()); });
}

QAction* Menu::add(const QString& name, const char* text, const QKeySequence& keys,
                   const std::function<void()>& run) {
    return add(this, name, translated(text), keys, run);
}

QAction* Menu::add(QMenu* menu, const QString& name, const Text& text, const QKeySequence& keys,
                   const std::function<void()>& run) {
    auto* added = new QAction(menu);
    added->setObjectName(name);
    added->setShortcut(keys);
    menu->addAction(added);
    connect(added, &QAction::triggered, this, run);
    keepTranslated(this, [added, text] { added->setText(text()); });
    return added;
}

QMenu* Menu::addSubmenu(const char* title) {
    QMenu* submenu = addMenu(QString());
    keepTranslated(this, [submenu, text = translated(title)] { submenu->setTitle(text()); });
    return submenu;
}

Menu::Text Menu::translated(const char* text) const {
    return [context = metaObject(), text] { return QCoreApplication::translate(context->className(), text); };
}

} // namespace triptych::ui
