#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class Document;
class Opener;
class Saver;

/// Undo, and the clipboard.
class EditMenu : public Menu {
    Q_OBJECT

public:
    EditMenu(Document& document, Opener& opener, Saver& saver, QAction* copyImage, QWidget* window);
};

} // namespace triptych::ui
