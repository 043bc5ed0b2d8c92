#pragma once

#include <QWidget>

namespace triptych::ui {

class WindowModel;
class MenuBar;
class FittedLabel;

/// The sentence of the step, over the controls that move through the timeline.
class TransportBar : public QWidget {

public:
    /// The buttons stand for the Play menu's actions.
    TransportBar(WindowModel& model, const MenuBar& menus);

protected:
    void resizeEvent(QResizeEvent* event) override;
    /// A window that only grows taller moves the bar without resizing it.
    void moveEvent(QMoveEvent* event) override;

private:
    void followLook();
    void showSentence();

    WindowModel& m_model;
    FittedLabel* m_sentence;
    /// A presentation's large buttons would leave `m_scrubber` little room, so this one has a row to itself.
    QWidget* m_wideScrubber;
    QWidget* m_controls;
    QWidget* m_scrubber;
    QWidget* m_speed;
    QWidget* m_loop;
    QWidget* m_picker;
};

} // namespace triptych::ui
