#pragma once

#include <QScrollArea>

class QAction;

namespace triptych::ui {

class ControlList;
class WindowModel;
class LessonPanel;
class PanelTabs;
class TextLabel;

/// All that stands beside the board. In a presentation it keeps only what the class needs to see.
class SidePanel : public QScrollArea {
    Q_OBJECT

public:
    /// The menus' actions that also have a button here.
    struct Actions {
        QAction* copyInput = nullptr;
        QAction* copyOutput = nullptr;
        QAction* addScene = nullptr;
    };

    SidePanel(WindowModel& model, const Actions& actions);

    /// A presentation of the solution alone does without it.
    [[nodiscard]] static bool isNeeded(const WindowModel& model);

    [[nodiscard]] PanelTabs& tabs() const { return *m_tabs; }
    void editCaption();
    /// Works the control that has this key, if there is one.
    bool takeShortcut(int key);
    void fitWindow(int windowWidth);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QWidget* makeWhyPage();
    void follow();

    WindowModel& m_model;
    TextLabel* m_instructions;
    ControlList* m_controls;
    TextLabel* m_whyBlurb;
    ControlList* m_whyControls;
    QWidget* m_whySteps;
    TextLabel* m_rules;
    LessonPanel* m_lesson;
    PanelTabs* m_tabs = nullptr;
};

} // namespace triptych::ui
