#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class Display;
class PanelTabs;
class StageView;

/// Zoom, theme, text size, and language.
class ViewMenu : public Menu {
    Q_OBJECT

public:
    ViewMenu(Display& display, StageView& stageView, PanelTabs& tabs, QWidget* window);

private:
    void addPanelPages(PanelTabs& tabs);
    void addZoom(StageView& stageView);
    void addSchemes(Display& display);
    void addLanguages();
};

} // namespace triptych::ui
