#pragma once

#include <QWidget>

namespace triptych::ui {

class WindowModel;

/// The timeline as a track, with a mark at each chapter. A slider's `int` could not hold its steps.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(WindowModel& model);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    WindowModel& m_model;
};

} // namespace triptych::ui
