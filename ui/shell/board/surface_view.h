#pragma once

#include "ui/shell/board/settled_layer.h"
#include "ui/shell/board/viewport.h"

#include <QWidget>

#include <functional>

namespace triptych::ui {

class Display;

/// Shows one surface of the stage, and hands it the mouse and the keys.
class SurfaceView : public QWidget {
    Q_OBJECT

public:
    /// Asked afresh each time, since stages come and go. It may give null.
    using Source = std::function<Surface*()>;

    SurfaceView(Display& display, Source source, QWidget* parent);

    [[nodiscard]] Canvas canvas() const;
    [[nodiscard]] bool isZoomed() const { return m_viewport.isZoomed(); }
    void zoom(double factor);
    /// In parts of the widget's size.
    void pan(QPointF by);
    void fit();

signals:
    void zoomChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, OnSurface, Panning };

    bool send(const Pointer& pointer);
    void endGesture();
    void zoomAt(double factor, QPointF anchor);

    Display& m_display;
    Source m_source;
    SettledLayer m_settled;
    Viewport m_viewport;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_lastPosition;
    /// A touchpad turns the wheel by less than a notch at a time.
    int m_wheelRemainder = 0;
};

} // namespace triptych::ui
