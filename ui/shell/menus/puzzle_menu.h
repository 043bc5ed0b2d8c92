#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class LevelBar;
class WindowModel;

/// Which puzzle, which mode, and the puzzle's own commands.
class PuzzleMenu : public Menu {
    Q_OBJECT

public:
    PuzzleMenu(WindowModel& model, LevelBar& levels, QWidget* window);

private:
    void addPuzzles();
    void addModes();
    void refillCommands();

    WindowModel& m_model;
    QList<QAction*> m_commands;
};

} // namespace triptych::ui
