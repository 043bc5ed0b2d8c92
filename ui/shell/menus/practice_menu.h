#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class LevelBar;
class ProgramBar;
class WindowModel;

/// For students: solving by hand, the levels, and testing a program of their own.
class PracticeMenu : public Menu {
    Q_OBJECT

public:
    PracticeMenu(WindowModel& model, LevelBar& levels, ProgramBar& programs, QWidget* window);
};

} // namespace triptych::ui
