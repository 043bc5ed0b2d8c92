#pragma once

#include <QWidget>

class QBoxLayout;

namespace triptych::ui {

class Divider;
class WindowModel;

/// All between the header and the transport: the headline, over the board's column and the side panel.
class Workspace : public QWidget {
public:
    /// `strip` stands at the left edge, beside `boardColumn`.
    Workspace(WindowModel& model, QWidget* strip, QBoxLayout* boardColumn, QWidget* panel);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void follow();
    void shareWidth();

    WindowModel& m_model;
    QWidget* m_strip;
    QWidget* m_caption;
    QBoxLayout* m_boardColumn;
    Divider* m_divider = nullptr;
};

} // namespace triptych::ui
