#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class Opener;
class WindowModel;

/// Which puzzle, a new one, what to do with it, and the puzzle's own commands.
class PuzzleMenu : public Menu {
    Q_OBJECT

public:
    PuzzleMenu(WindowModel& model, Opener& opener, QWidget* window);

private:
    void addPuzzles();
    void addActivities();
    void refillCommands();

    WindowModel& m_model;
    QList<QAction*> m_commands;
};

} // namespace triptych::ui
