#include "ui/shell/menus/play_menu.h"

#include "ui/shell/window_model.h"

#include <QKeyEvent>

namespace triptych::ui {

PlayMenu::PlayMenu(WindowModel& model, QWidget* window) : Menu(window), m_model(model) {
    constexpr double speedNotch = 1.5;
    entitle(QT_TR_NOOP("P&lay"));
    const auto command = [this](const QString& name, const Text& text, const QList<QKeySequence>& keys,
                                const std::function<void(Player&)>& run) {
        QAction* added = add(this, name, text, {}, [this, run] { run(m_model.player()); });
        added->setShortcuts(keys);
        added->setShortcutContext(Qt::WidgetShortcut);
    };
    command(
        "play", [this] { return m_model.player().isPlaying() ? tr("Pause") : tr("Play"); },
        {Qt::Key_Space, Qt::Key_Slash},
        [](Player& player) { player.isPlaying() ? player.pause() : player.play(); });
    addSeparator();
    command("stepForward", translated(QT_TR_NOOP("Next step")), {Qt::Key_Right, Qt::Key_Period},
            &Player::stepForward);
    command("stepBack", translated(QT_TR_NOOP("Previous step")), {Qt::Key_Left, Qt::Key_Comma},
            &Player::stepBack);
    command("nextChapter", translated(QT_TR_NOOP("Next chapter")), {Qt::Key_Down}, &Player::nextChapter);
    command("previousChapter", translated(QT_TR_NOOP("Previous chapter")), {Qt::Key_Up},
            &Player::previousChapter);
    command("first", translated(QT_TR_NOOP("First step")), {Qt::Key_Home},
            [](Player& player) { player.seek(0); });
    command("last", translated(QT_TR_NOOP("Last step")), {Qt::Key_End},
            [](Player& player) { player.seek(player.length()); });
    add("goToStep", QT_TR_NOOP("Go to step…"), Qt::CTRL | Qt::Key_G, [] {});
    addSeparator();
    command("faster", translated(QT_TR_NOOP("Faster")), {Qt::Key_BracketRight},
            [](Player& player) { player.setSpeed(player.speed() * speedNotch); });
    command("slower", translated(QT_TR_NOOP("Slower")), {Qt::Key_BracketLeft},
            [](Player& player) { player.setSpeed(player.speed() / speedNotch); });
    command("loop", translated(QT_TR_NOOP("Loop")), {Qt::Key_L},
            [this](Player& player) { player.setLooping(action("loop")->isChecked()); });
    action("loop")->setCheckable(true);

    connect(&model, &WindowModel::contentChanged, this, &PlayMenu::follow);
    connect(&model.document(), &Document::playerChanged, this, &PlayMenu::follow);
}

bool PlayMenu::takeKey(const QKeyEvent& event) {
    const QKeySequence keys(
        QKeyCombination(event.modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(event.key())));
    for (QAction* candidate : actions()) {
        if (candidate->isVisible() && candidate->shortcuts().contains(keys)) {
            candidate->trigger();
            return true;
        }
    }
    return false;
}

void PlayMenu::follow() {
    Player& player = m_model.player();
    action("play")->setText(player.isPlaying() ? tr("Pause") : tr("Play"));
    for (QAction* each : actions()) {
        each->setEnabled(player.length() > 0);
    }
    const Mode mode = m_model.session().mode();
    for (const char* name : {"faster", "slower", "loop"}) {
        action(name)->setVisible(mode == Mode::Watch || mode == Mode::Review);
    }
    for (const char* name : {"nextChapter", "previousChapter"}) {
        action(name)->setVisible(!player.chapterStarts().empty());
    }
    player.setLooping(action("loop")->isChecked() && action("loop")->isVisible());
}

} // namespace triptych::ui
