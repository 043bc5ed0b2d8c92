#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace triptych::ui {

class WindowModel;

/// The player's speed on a logarithmic scale, with the figure beside it.
class SpeedSlider : public QWidget {
    Q_OBJECT

public:
    explicit SpeedSlider(WindowModel& model);

private:
    void showSpeed();

    WindowModel& m_model;
    QSlider* m_slider;
    QLabel* m_figure;
};

} // namespace triptych::ui
