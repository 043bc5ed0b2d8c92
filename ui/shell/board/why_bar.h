#pragma once

#include <QWidget>

namespace triptych::ui {

class ControlList;
class TextLabel;
class WindowModel;

/// Under the board of a Why view: what it shows, what the algorithm costs, and its controls. They stand here
/// so that the code has the whole panel.
class WhyBar : public QWidget {
public:
    explicit WhyBar(WindowModel& model);

    /// Activates the control that has this key, if there is one.
    bool takeShortcut(int key);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();

    WindowModel& m_model;
    TextLabel* m_blurb;
    TextLabel* m_cost;
    ControlList* m_controls;
};

} // namespace triptych::ui
