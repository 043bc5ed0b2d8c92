#include "ui/shell/menus/puzzle_menu.h"

#include "ui/puzzles/registry.h"
#include "ui/shell/header_bar.h"
#include "ui/shell/levels/level_bar.h"
#include "ui/shell/panel/control_list.h"
#include "ui/shell/window_model.h"

#include <QActionGroup>

#include <algorithm>

namespace triptych::ui {

PuzzleMenu::PuzzleMenu(WindowModel& model, LevelBar& levels, QWidget* window) : Menu(window), m_model(model) {
    entitle(QT_TR_NOOP("&Puzzle"));
    addPuzzles();
    addSeparator();
    addModes();
    addSeparator();
    add("levels", QT_TR_NOOP("&Levels…"), Qt::CTRL | Qt::Key_K, [&levels] { levels.chooseLevel(); });
    QAction* takeOverAction = add("takeOver", QT_TR_NOOP("&Take over from this step"), Qt::CTRL | Qt::Key_T,
                                  [this] { m_model.session().apply(m_model.session().takingOver()); });
    connect(&model, &WindowModel::contentChanged, this,
            [this, takeOverAction] { takeOverAction->setEnabled(m_model.session().canTakeOver()); });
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

void PuzzleMenu::addModes() {
    auto* group = new QActionGroup(this);
    for (const Mode mode : {Mode::Watch, Mode::Try, Mode::Predict, Mode::Edit}) {
        const int index = static_cast<int>(mode);
        QAction* choice = add(
            this, "mode-" + QString::number(index), [mode] { return HeaderBar::nameOf(mode); },
            Qt::Key_F2 + index,
            [this, mode] {
                m_model.session().setMode(mode);
                parentWidget()->setFocus();
            });
        group->addAction(choice)->setCheckable(true);
        connect(&m_model, &WindowModel::viewChanged, this,
                [this, mode, choice] { choice->setChecked(mode == m_model.session().mode()); });
    }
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
