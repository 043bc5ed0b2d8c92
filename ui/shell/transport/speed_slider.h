#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace triptych::ui {

class Display;

/// The player's speed on a logarithmic scale, with the figure beside it.
class SpeedSlider : public QWidget {
    Q_OBJECT

public:
    explicit SpeedSlider(Display& display);

private:
    void showSpeed();

    Display& m_display;
    QSlider* m_slider;
    QLabel* m_figure;
};

} // namespace triptych::ui
