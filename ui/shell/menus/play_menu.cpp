#include "ui/document/code_stepping.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/window_model.h"

#include <QKeyEvent>

namespace triptych::ui {

void MenuBar::addPlayMenu() {
    constexpr double speedNotch = 1.5;
    QMenu* menu = m_playMenu = newMenu(QT_TR_NOOP("P&lay"));
    const auto command = [this, menu](const QString& name, const Text& text, const QList<QKeySequence>& keys,
                                      const std::function<void(Player&)>& run) {
        QAction* added = add(menu, name, text, {}, [this, run] { run(m_model.player()); });
        added->setShortcuts(keys);
        added->setShortcutContext(Qt::WidgetShortcut);
    };
    command(
        "play", [this] { return m_model.player().isPlaying() ? tr("Pause") : tr("Play"); },
        {Qt::Key_Space, Qt::Key_Slash},
        [](Player& player) { player.isPlaying() ? player.pause() : player.play(); });
    menu->addSeparator();
    command("stepForward", QT_TR_NOOP("Next step"), {Qt::Key_Right, Qt::Key_Period}, &Player::stepForward);
    command("stepBack", QT_TR_NOOP("Previous step"), {Qt::Key_Left, Qt::Key_Comma}, &Player::stepBack);
    add(menu, "previousLine", QT_TR_NOOP("Previous line"), Qt::SHIFT | Qt::Key_Left,
        [this] { stepLineBack(m_model.session()); });
    add(menu, "nextLine", QT_TR_NOOP("Next line"), Qt::SHIFT | Qt::Key_Right,
        [this] { stepLineForward(m_model.session()); });
    command("nextChapter", QT_TR_NOOP("Next chapter"), {Qt::Key_Down}, &Player::nextChapter);
    command("previousChapter", QT_TR_NOOP("Previous chapter"), {Qt::Key_Up}, &Player::previousChapter);
    command("first", QT_TR_NOOP("First step"), {Qt::Key_Home}, [](Player& player) { player.seek(0); });
    command("last", QT_TR_NOOP("Last step"), {Qt::Key_End},
            [](Player& player) { player.seek(player.length()); });
    add(menu, "goToStep", QT_TR_NOOP("Go to step…"), Qt::CTRL | Qt::Key_G, [] {});
    menu->addSeparator();
    command("faster", QT_TR_NOOP("Faster"), {Qt::Key_BracketRight},
            [](Player& player) { player.setSpeed(player.speed() * speedNotch); });
    command("slower", QT_TR_NOOP("Slower"), {Qt::Key_BracketLeft},
            [](Player& player) { player.setSpeed(player.speed() / speedNotch); });
    command("loop", QT_TR_NOOP("Loop"), {Qt::Key_L},
            [this](Player& player) { player.setLooping(action("loop")->isChecked()); });
    action("loop")->setCheckable(true);

    connect(&m_model, &WindowModel::contentChanged, this, &MenuBar::followPlayer);
    connect(&m_document, &Document::playerChanged, this, &MenuBar::followPlayer);
}

QAction* MenuBar::playActionFor(const QKeyEvent& event) const {
    const QKeySequence keys(
        QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())));
    for (QAction* candidate : m_playMenu->actions()) {
        if (candidate->isVisible() && candidate->shortcuts().contains(keys)) {
            return candidate;
        }
    }
    return nullptr;
}

void MenuBar::followPlayer() {
    Player& player = m_model.player();
    action("play")->setText(player.isPlaying() ? tr("Pause") : tr("Play"));
    for (QAction* each : m_playMenu->actions()) {
        each->setEnabled(player.length() > 0);
    }
    const Mode mode = m_model.session().mode();
    for (const char* name : {"faster", "slower", "loop"}) {
        action(name)->setVisible(mode == Mode::Watch || mode == Mode::Review);
    }
    for (const char* name : {"nextChapter", "previousChapter"}) {
        action(name)->setVisible(!player.chapterStarts().empty());
    }
    for (const char* name : {"previousLine", "nextLine"}) {
        action(name)->setVisible(m_model.session().view().code != nullptr);
    }
    player.setLooping(action("loop")->isChecked() && action("loop")->isVisible());
}

} // namespace triptych::ui
