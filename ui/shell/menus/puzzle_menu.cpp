#include "ui/shell/menus/puzzle_menu.h"

#include "ui/puzzles/registry.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/panel/control_list.h"
#include "ui/shell/window_model.h"

#include <QActionGroup>

#include <algorithm>

namespace triptych::ui {

PuzzleMenu::PuzzleMenu(WindowModel& model, Opener& opener, QWidget* window) : Menu(window), m_model(model) {
    entitle(QT_TR_NOOP("&Puzzle"));
    addPuzzles();
    addSeparator();
    add("newBlank", QT_TR_NOOP("&New blank puzzle"), QKeySequence::New, [&] { opener.newBlank(); });
    add("newRandom", QT_TR_NOOP("New &random puzzle…"), Qt::CTRL | Qt::Key_R, [&] { opener.newRandom(); });
    addSeparator();
    addActivities();
    addSeparator();
    connect(this, &QMenu::aboutToShow, this, &PuzzleMenu::refillCommands);
}

void PuzzleMenu::addPuzzles() {
    auto* group = new QActionGroup(this);
    for (const PuzzleKind* kind : puzzleKinds()) {
        const auto digit = static_cast<Qt::Key>(Qt::Key_1 + group->actions().size());
        QAction* choice = add(
            this, "show-" + kind->id(), [kind] { return kind->title(); }, Qt::CTRL | digit,
            [this, kind] { m_model.document().show(kind->id()); });
        group->addAction(choice)->setCheckable(true);
        connect(&m_model, &WindowModel::viewChanged, this,
                [this, kind, choice] { choice->setChecked(kind == &m_model.session().kind()); });
    }
}

void PuzzleMenu::addActivities() {
    auto* group = new QActionGroup(this);
    const auto addActivity = [this, group](const QString& name, Activity activity, Qt::Key key) {
        QAction* choice = add(
            this, name, [activity] { return ActivityWords::name(activity); }, key,
            [this, activity] {
                m_model.setActivity(activity);
                parentWidget()->setFocus();
            });
        group->addAction(choice)->setCheckable(true);
        connect(&m_model, &WindowModel::viewChanged, this,
                [this, activity, choice] { choice->setChecked(activity == m_model.activity()); });
    };
    addActivity("mode-0", Activity::Watch, Qt::Key_F2);
    addActivity("showWhy", Activity::Why, Qt::Key_F7);
    addActivity("mode-1", Activity::Try, Qt::Key_F3);
    addActivity("mode-2", Activity::Predict, Qt::Key_F4);
    addActivity("mode-3", Activity::Edit, Qt::Key_F5);
}

void PuzzleMenu::refillCommands() {
    qDeleteAll(std::exchange(m_commands, {}));
    for (const Control& command : m_model.session().state().commands()) {
        QAction* added = addAction(command.label, this, [this, id = command.id] {
            const Controls commands = m_model.session().state().commands();
            if (const auto found = std::ranges::find(commands, id, &Control::id); found != commands.end()) {
                m_model.session().apply(activate(*found));
            }
        });
        const auto* toggle = std::get_if<Toggle>(&command.kind);
        added->setObjectName(command.id);
        added->setToolTip(command.toolTip);
        added->setEnabled(command.enabled);
        added->setCheckable(toggle != nullptr);
        added->setChecked(toggle != nullptr && toggle->on);
        m_commands.append(added);
    }
}

} // namespace triptych::ui
