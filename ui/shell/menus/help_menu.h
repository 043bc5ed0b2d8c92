#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class Document;

/// The manual, the list of shortcuts, and About.
class HelpMenu : public Menu {
    Q_OBJECT

public:
    HelpMenu(Document& document, QWidget* window);
};

} // namespace triptych::ui
