#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class Document;

/// The examples of the puzzle on show.
class ExamplesMenu : public Menu {
    Q_OBJECT

public:
    ExamplesMenu(Document& document, QWidget* window);
};

} // namespace triptych::ui
