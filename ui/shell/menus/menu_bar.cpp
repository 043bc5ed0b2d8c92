#include "ui/shell/menus/menu_bar.h"

#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QKeyEvent>

namespace triptych::ui {

MenuBar::MenuBar(WindowModel& model, QWidget* window)
    : QMenuBar(window), m_model(model), m_document(model.document()), m_window(window) {}

bool MenuBar::event(QEvent* event) {
    // While the bar has the keyboard, Qt would take the arrows for the Play menu's shortcuts.
    if (event->type() == QEvent::ShortcutOverride && playActionFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QMenuBar::event(event);
}

QMenu* MenuBar::newMenu(const char* title, QMenu* parent) {
    auto* menu = new QMenu(parent ? parent : m_window);
    keepTranslated(menu, [menu, title] { menu->setTitle(tr(title)); });
    if (parent) {
        parent->addMenu(menu);
    } else {
        addMenu(menu);
        // Its shortcuts must also work while a presentation hides the bar.
        m_window->addAction(menu->menuAction());
    }
    return menu;
}

QAction* MenuBar::add(QMenu* menu, const QString& name, const Text& text, const QKeySequence& keys,
                      const std::function<void()>& run) {
    QAction* added = named(name, menu->addAction(QString(), keys, this, run));
    m_actions.insert(name, added);
    keepTranslated(menu, [added, text] {
        const auto* source = std::get_if<const char*>(&text);
        added->setText(source ? tr(*source) : std::get<std::function<QString()>>(text)());
    });
    return added;
}

void MenuBar::keepChecked(QAction* action, const std::function<bool()>& isOn) {
    action->setCheckable(true);
    connect(&m_model, &WindowModel::viewChanged, action, [action, isOn] { action->setChecked(isOn()); });
}

} // namespace triptych::ui
