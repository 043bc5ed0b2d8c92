#pragma once

#include "ui/shell/menus/menu.h"

namespace triptych::ui {

class Document;
class Opener;

/// For teachers: lessons, presenting and marking.
class ClassMenu : public Menu {
    Q_OBJECT

public:
    ClassMenu(Document& document, Opener& opener, QWidget* window);

signals:
    void presentationToggled();
    void lessonStarted();
    void sceneAdded();
};

} // namespace triptych::ui
