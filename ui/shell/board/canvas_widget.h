#pragma once

#include "ui/shell/board/settled_layer.h"
#include "ui/shell/board/viewport.h"
#include "ui/shell/window_model.h"
#include "ui/view/input_handler.h"

#include <QWidget>

namespace triptych::ui {

/// Shows a view's board or its figure, and hands it the mouse and the keys.
class CanvasWidget : public QWidget {
    Q_OBJECT

public:
    enum class Part { Board, Figure };

    CanvasWidget(WindowModel& model, BoardSide side, Part part, QWidget* parent);

    [[nodiscard]] Canvas canvas() const;
    [[nodiscard]] bool isZoomed() const { return m_viewport.isZoomed(); }
    void zoom(double factor);
    /// As a fraction of the widget's size.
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
    enum class Gesture { None, InView, Panning };

    [[nodiscard]] const Session* session() const { return m_model.sessionOn(m_side); }
    /// Null for a figure that the view does not have.
    [[nodiscard]] const ViewPainter* viewPainter() const;
    [[nodiscard]] InputHandler& input();
    [[nodiscard]] Moment moment() const;
    bool send(const Pointer& pointer);
    void endGesture();
    void zoomAt(double factor, QPointF anchor);

    WindowModel& m_model;
    BoardSide m_side;
    Part m_part;
    InputHandler m_noInput;
    SettledLayer m_settled;
    Viewport m_viewport;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    QPointF m_lastPosition;
    /// A touchpad turns the wheel by less than a notch at a time.
    int m_wheelRemainder = 0;
};

} // namespace triptych::ui
