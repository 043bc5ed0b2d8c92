#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class Display;

/// Which puzzle, which mode, and the puzzle's own commands.
class PuzzleMenu : public Menu {
    Q_OBJECT

public:
    PuzzleMenu(Display& display, QWidget* window);

private:
    void addPuzzles();
    void addModes();
    void refillCommands();

    Display& m_display;
    QList<QAction*> m_commands;
};

} // namespace triptych::ui
