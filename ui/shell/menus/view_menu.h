#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class WindowModel;
class SidePanel;
class BoardArea;

/// Zoom, theme, text size, and language.
class ViewMenu : public Menu {
    Q_OBJECT

public:
    ViewMenu(WindowModel& model, BoardArea& boardArea, SidePanel& panel, QWidget* window);

private:
    void addPanelPages(SidePanel& panel);
    void addComparison(WindowModel& model);
    void addZoom(BoardArea& boardArea);
    void addSchemes(WindowModel& model);
    void addLanguages();
};

} // namespace triptych::ui
