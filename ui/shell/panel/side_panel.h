#pragma once

#include "ui/shell/activity.h"

#include <QScrollArea>

namespace triptych::ui {

class ControlList;
class MenuBar;
class SceneForm;
class StatementPage;
class TabBar;
class TextLabel;
class WindowModel;

/// Beside the board: tabs over one page at a time. In a presentation it holds only the code or the controls.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    /// The main page holds what goes with the view: its steps, its code or its controls.
    enum Page { Main, Text, Rules, LessonScenes };

    /// Some of its buttons stand for the menus' actions.
    SidePanel(WindowModel& model, const MenuBar& menus);

    /// Activates the control that has this key, if there is one.
    bool takeShortcut(int key);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showPage(Page page);
    void writeScene();
    void followView();
    void nameTabs();
    void showParts();
    [[nodiscard]] bool hasCode() const;
    [[nodiscard]] bool hasSteps() const;

    WindowModel& m_model;
    TabBar* m_tabs;
    QWidget* m_picker;
    ControlList* m_controls;
    /// Holds the controls, which show and hide themselves.
    QWidget* m_tools;
    TextLabel* m_instructions;
    QWidget* m_steps;
    QWidget* m_code;
    QWidget* m_text;
    StatementPage* m_statement;
    SceneForm* m_lesson;
    Page m_page = Main;
    bool m_hadLesson = false;
    /// The place of the card on show, or -1.
    int m_card = -1;
    Activity m_activity = Activity::Watch;
};

} // namespace triptych::ui
