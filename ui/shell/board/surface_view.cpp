#include "ui/shell/board/surface_view.h"

#include "ui/shell/display.h"
#include "ui/shell/look/naming.h"

#include <QPainter>
#include <QToolTip>
#include <QtEvents>

#include <cmath>

namespace triptych::ui {

SurfaceView::SurfaceView(Display& display, Source source, QWidget* parent)
    : QWidget(parent), m_display(display), m_source(std::move(source)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);

    // The document's signal comes at once; the display's may wait, and an expose could paint in between.
    connect(&display.document(), &Document::contentChanged, this, [this] { m_settled.discard(); });
    connect(&display, &Display::contentChanged, this, [this] { m_settled.discard(); });
    connect(&display, &Display::frameChanged, this, qOverload<>(&QWidget::update));
    connect(&display.document(), &Document::opened, this, &SurfaceView::endGesture);
}

Canvas SurfaceView::canvas() const {
    return {.area = m_viewport.area(),
            .visible = rect(),
            .theme = m_display.theme(),
            .textSize = m_display.appearance().textSize(),
            .interactive = true};
}

void SurfaceView::zoom(double factor) {
    zoomAt(factor, QRectF(rect()).center());
}

void SurfaceView::pan(QPointF by) {
    m_viewport.pan({by.x() * width(), by.y() * height()});
    update();
}

void SurfaceView::fit() {
    m_viewport.fit();
    update();
    emit zoomChanged();
}

bool SurfaceView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const Surface* surface = m_source()) {
        QToolTip::showText(help->globalPos(), plainToolTip(surface->toolTipAt(help->pos(), canvas())), this);
    }
    return true;
}

void SurfaceView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Surface* surface = m_source();
    if (!surface) {
        painter.fillRect(rect(), m_display.theme().background);
        return;
    }
    const Canvas own = canvas();
    const Moment moment = m_display.player().moment();
    painter.drawImage(0, 0, m_settled.imageOf(*surface, own, moment.step, devicePixelRatioF()));
    painter.setRenderHint(QPainter::Antialiasing);
    surface->paintMoving(painter, own, moment);
}

void SurfaceView::resizeEvent(QResizeEvent* /*event*/) {
    m_viewport.resize(size());
}

void SurfaceView::mousePressEvent(QMouseEvent* event) {
    if (m_gesture != Gesture::None && event->button() != m_button) {
        return;
    }
    m_button = event->button();
    m_lastPosition = event->position();
    m_gesture = Gesture::OnSurface;
    m_display.document().beginGesture();
    const bool forSurface = m_button == Qt::LeftButton || m_button == Qt::RightButton;
    if (!forSurface || !send({Pointer::Action::Press, m_lastPosition, m_button})) {
        m_gesture = Gesture::Panning;
    }
}

void SurfaceView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (m_gesture == Gesture::Panning) {
        m_viewport.pan(position - m_lastPosition);
        update();
    } else if (m_gesture == Gesture::OnSurface) {
        send({Pointer::Action::Drag, position, m_button});
    } else {
        send({Pointer::Action::Hover, position});
    }
    m_lastPosition = position;
    if (const Surface* surface = m_source()) {
        const bool panning = m_gesture == Gesture::Panning && isZoomed();
        setCursor(panning ? Qt::ClosedHandCursor : surface->cursorAt(position, canvas()));
    }
}

void SurfaceView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button) {
        return;
    }
    if (m_gesture == Gesture::OnSurface) {
        send({Pointer::Action::Release, event->position(), m_button});
    }
    endGesture();
}

void SurfaceView::leaveEvent(QEvent* /*event*/) {
    if (m_gesture == Gesture::None) {
        send({Pointer::Action::Leave, m_lastPosition});
    }
}

void SurfaceView::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const int turn = event->angleDelta().y();
    const int notches = (m_wheelRemainder + turn) / notch;
    m_wheelRemainder = (m_wheelRemainder + turn) % notch;
    if (event->modifiers().testFlag(Qt::ControlModifier) ||
        !send({Pointer::Action::Wheel, event->position(), Qt::NoButton, notches})) {
        zoomAt(std::pow(1.25, static_cast<double>(turn) / notch), event->position());
    }
}

void SurfaceView::keyPressEvent(QKeyEvent* event) {
    Surface* surface = m_source();
    const bool forMenus =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (surface == nullptr || forMenus ||
        !surface->handleKey({event->key(), event->modifiers().testFlag(Qt::ShiftModifier)})) {
        event->ignore();
        return;
    }
    if (const Surface* current = m_source()) {
        m_viewport.reveal(current->keyboardFocus(canvas()).value_or(QRectF()));
    }
    m_display.session().repaint();
}

bool SurfaceView::send(const Pointer& pointer) {
    Surface* surface = m_source();
    return surface != nullptr && surface->handlePointer(pointer, canvas());
}

void SurfaceView::endGesture() {
    m_gesture = Gesture::None;
    m_display.document().endGesture();
    unsetCursor();
}

void SurfaceView::zoomAt(double factor, QPointF anchor) {
    m_viewport.zoom(factor, anchor);
    update();
    emit zoomChanged();
}

} // namespace triptych::ui
