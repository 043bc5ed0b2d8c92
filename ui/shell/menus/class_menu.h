#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class Document;
class Opener;
class ProgramBar;

/// For teachers: tests and marking.
class ClassMenu : public Menu {
    Q_OBJECT

public:
    ClassMenu(Document& document, Opener& opener, ProgramBar& programs, QWidget* window);
};

} // namespace triptych::ui
