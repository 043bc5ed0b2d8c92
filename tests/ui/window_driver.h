#pragma once

#include "ui/shell/main_window.h"

#include <QTemporaryDir>

namespace triptych::tests {

/// The real main window at 1024×768, worked as a person works it. After each act it waits for the solvers
/// and lets any animation towards a step finish, by advancing the player rather than by sleeping.
class WindowDriver {
public:
    /// By default the window has a recovery folder of its own.
    explicit WindowDriver(const QString& recoveryFolder = {});

    [[nodiscard]] ui::MainWindow& window() { return m_window; }
    [[nodiscard]] ui::Document& document() { return m_window.document(); }
    [[nodiscard]] ui::Session& session() { return document().session(); }
    [[nodiscard]] StepNumber step() { return session().moment().step; }

    /// Throws when there is no such widget or action.
    template <typename Object = QWidget>
    [[nodiscard]] Object& find(const QString& name) {
        return dynamic_cast<Object&>(findObject(name));
    }
    /// What the label of this name shows: "sentence", "headline", "detail", "caption" or "bannerText".
    [[nodiscard]] QString text(const QString& label);
    /// Such as "Moves made: 3; Still needed: 7".
    [[nodiscard]] QString readouts();

    void open(const QString& puzzle, const QString& input, const QString& view = {});
    void trigger(const QString& action);
    /// Clicks the button or check box of this name, which for a puzzle's control is its id.
    void press(const QString& button);
    void chooseTab(const QString& tabBar, int tab);
    /// To whichever widget has the keyboard.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);

    /// For working out where to click. `widget` is "board" or "figure".
    [[nodiscard]] ui::Canvas canvas(const QString& widget = "board");
    void click(QPointF point, Qt::MouseButton button = Qt::LeftButton, const QString& widget = "board");
    /// Presses on the board at the first point, moves through the rest, and releases at the last.
    void drag(const QList<QPointF>& points);

    void settle();

private:
    [[nodiscard]] QObject& findObject(const QString& name);

    QTemporaryDir m_ownFolder;
    ui::MainWindow m_window;
};

} // namespace triptych::tests
