#include "ui/puzzles/registry.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/panel/control_list.h"
#include "ui/shell/window_model.h"

#include <QActionGroup>

#include <algorithm>

namespace triptych::ui {

namespace {

/// Adds one of the commands that a puzzle declares. It is looked up again when triggered, so that no stale
/// closure is called.
void addCommand(const Control& command, WindowModel& model, QMenu* menu) {
    QAction* action = named(command.id, menu->addAction(command.label, &model, [&model, id = command.id] {
        const Controls commands = model.session().state().commands();
        if (const auto found = std::ranges::find(commands, id, &Control::id); found != commands.end()) {
            model.session().apply(activate(*found));
        }
    }));
    const auto* toggle = std::get_if<Toggle>(&command.kind);
    action->setToolTip(command.toolTip);
    action->setEnabled(command.enabled);
    action->setCheckable(toggle != nullptr);
    action->setChecked(toggle != nullptr && toggle->on);
}

} // namespace

void MenuBar::addPuzzleMenu(Opener& opener) {
    QMenu* menu = newMenu(QT_TR_NOOP("&Puzzle"));
    auto* group = new QActionGroup(menu);
    for (const PuzzleKind* kind : puzzleKinds()) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + group->actions().size());
        const auto title = [kind] { return kind->title(); };
        QAction* choice = add(menu, "show-" + kind->id(), title, Qt::CTRL | digit,
                              [this, kind] { m_document.show(kind->id()); });
        keepChecked(group->addAction(choice), [this, kind] { return kind == &m_model.session().kind(); });
    }
    menu->addSeparator();
    add(menu, "newBlank", QT_TR_NOOP("&New blank puzzle"), QKeySequence::New, [&] { opener.newBlank(); });
    add(menu, "newRandom", QT_TR_NOOP("New &random puzzle…"), Qt::CTRL | Qt::Key_R,
        [&] { opener.newRandom(); });
    menu->addSeparator();
    addActivities(menu);
    menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixedCount = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixedCount));
        for (const Control& command : m_model.session().state().commands()) {
            addCommand(command, m_model, menu);
        }
    });
}

void MenuBar::addActivities(QMenu* menu) {
    auto* group = new QActionGroup(menu);
    const auto addActivity = [&](const QString& name, Activity activity, Qt::Key key) {
        const auto title = [activity] { return ActivityWords::name(activity); };
        QAction* choice = add(menu, name, title, key, [this, activity] {
            m_model.setActivity(activity);
            m_window->setFocus();
        });
        keepChecked(group->addAction(choice), [this, activity] { return activity == m_model.activity(); });
    };
    addActivity("mode-0", Activity::Watch, Qt::Key_F2);
    addActivity("showWhy", Activity::Why, Qt::Key_F7);
    addActivity("mode-1", Activity::Try, Qt::Key_F3);
    addActivity("mode-2", Activity::Predict, Qt::Key_F4);
    addActivity("mode-3", Activity::Edit, Qt::Key_F5);
}

} // namespace triptych::ui
