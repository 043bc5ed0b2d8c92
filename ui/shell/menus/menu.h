#pragma once

#include <QMenu>

#include <functional>

namespace triptych::ui {

/// A menu whose texts follow the language. Texts are given through `QT_TR_NOOP`, in the subclass's context.
class Menu : public QMenu {
    Q_OBJECT

public:
    /// The action added under this name.
    [[nodiscard]] QAction* action(const QString& name) const { return findChild<QAction*>(name); }

protected:
    using Text = std::function<QString()>;

    using QMenu::QMenu;

    void entitle(const char* title);
    QAction* add(const QString& name, const char* text, const QKeySequence& keys,
                 const std::function<void()>& run);
    QAction* add(QMenu* menu, const QString& name, const Text& text, const QKeySequence& keys,
                 const std::function<void()>& run);
    QMenu* addSubmenu(const char* title);
    [[nodiscard]] Text translated(const char* text) const;
};

} // namespace triptych::ui
