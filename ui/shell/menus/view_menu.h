#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class WindowModel;
class PanelTabs;
class BoardArea;

/// Zoom, theme, text size, and language.
class ViewMenu : public Menu {
    Q_OBJECT

public:
    ViewMenu(WindowModel& model, BoardArea& boardArea, PanelTabs& tabs, QWidget* window);

private:
    void addPanelPages(PanelTabs& tabs);
    void addZoom(BoardArea& boardArea);
    void addSchemes(WindowModel& model);
    void addLanguages();
};

} // namespace triptych::ui
