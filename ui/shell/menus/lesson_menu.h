#pragma once

#include "ui/document/lesson.h"
#include "ui/document/lesson_giving.h"
#include "ui/shell/menus/menu.h"

#include <QElapsedTimer>

namespace triptych::ui {

class InkLayer;
class Opener;
class Presentation;
class WindowModel;

/// Writing a lesson, and giving it.
class LessonMenu : public Menu {
    Q_OBJECT

public:
    LessonMenu(WindowModel& model, Opener& opener, Presentation& presentation, InkLayer& ink,
               QWidget* window);

    /// Those that add, move or delete a scene, for other menus to show as well.
    [[nodiscard]] const QList<QAction*>& sceneActions() const { return m_sceneActions; }

signals:
    void sceneAdded();

private:
    void addGiving();
    void addTools(InkLayer& ink);
    void addWriting();
    [[nodiscard]] LessonScene newCodeScene() const;
    void chooseScene();
    void follow();

    WindowModel& m_model;
    Document& m_document;
    Presentation& m_presentation;
    Clicker m_clicker;
    QElapsedTimer m_sinceLastPress;
    QList<QAction*> m_sceneActions;
};

} // namespace triptych::ui
