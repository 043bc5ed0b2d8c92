#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class WindowModel;

/// The transport's commands.
class PlayMenu : public Menu {
    Q_OBJECT

public:
    PlayMenu(WindowModel& model, QWidget* window);

    /// Its plain keys are not shortcuts, or no board, list or slider could have them: they come here unused.
    bool takeKey(const QKeyEvent& event);

private:
    void follow();

    WindowModel& m_model;
};

} // namespace triptych::ui
