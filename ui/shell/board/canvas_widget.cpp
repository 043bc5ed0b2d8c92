#include "ui/shell/board/canvas_widget.h"

#include "ui/paint/shapes.h"
#include "ui/shell/look/naming.h"

#include <QPainter>
#include <QToolTip>
#include <QtEvents>

#include <cmath>

namespace triptych::ui {

CanvasWidget::CanvasWidget(WindowModel& model, BoardSide side, Part part, QWidget* parent)
    : QWidget(parent), m_model(model), m_side(side), m_part(part) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(side == BoardSide::Main ? Qt::StrongFocus : Qt::NoFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);

    // The model may hold its signals back, and an expose could paint in between, so this asks the document.
    connect(&model.document(), &Document::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::SettledLayer)) {
            m_settled.discard();
        }
        if (changes.testFlag(Change::View)) {
            endGesture();
        }
    });
    connect(&model, &WindowModel::viewChanged, this, [this] { m_settled.discard(); });
    connect(&model, &WindowModel::frameChanged, this, qOverload<>(&QWidget::update));
}

Canvas CanvasWidget::canvas() const {
    return {.area = m_viewport.area(),
            .visible = rect(),
            .theme = m_model.theme(),
            .textSize = m_model.appearance().textSize(),
            .interactive = true};
}

void CanvasWidget::zoom(double factor) {
    zoomAt(factor, QRectF(rect()).center());
}

void CanvasWidget::pan(QPointF by) {
    m_viewport.pan({by.x() * width(), by.y() * height()});
    update();
}

void CanvasWidget::fit() {
    m_viewport.fit();
    update();
    emit zoomChanged();
}

bool CanvasWidget::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const ViewPainter* part = viewPainter()) {
        QToolTip::showText(help->globalPos(), plainToolTip(part->toolTipAt(help->pos(), canvas(), moment())),
                           this);
    }
    return true;
}

void CanvasWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const ViewPainter* part = viewPainter();
    if (!part) {
        painter.fillRect(rect(), m_model.theme().background);
        return;
    }
    const Canvas own = canvas();
    painter.drawImage(0, 0, m_settled.imageOf(*part, own, moment().step, devicePixelRatioF()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.save();
    part->paintMoving(painter, own, moment());
    painter.restore();
    const std::optional<Cell> pointed = m_model.pointedPlace();
    if (const auto box = pointed ? part->rectOf(*pointed, own, moment()) : std::nullopt) {
        const QRectF ring = box->adjusted(-3, -3, 3, 3);
        drawBox(painter, ring, 6, {}, own.theme.surface, 7);
        drawBox(painter, ring, 6, {}, own.theme.accent, 3.5);
    }
}

void CanvasWidget::resizeEvent(QResizeEvent* /*event*/) {
    m_viewport.resize(size());
}

void CanvasWidget::mousePressEvent(QMouseEvent* event) {
    if (m_gesture != Gesture::None && event->button() != m_button) {
        return;
    }
    m_button = event->button();
    m_lastPosition = event->position();
    m_gesture = Gesture::InView;
    m_model.document().beginGesture();
    const bool forView = m_button == Qt::LeftButton || m_button == Qt::RightButton;
    if (!forView || !send({Pointer::Action::Press, m_lastPosition, m_button})) {
        m_gesture = Gesture::Panning;
    }
}

void CanvasWidget::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (m_gesture == Gesture::Panning) {
        m_viewport.pan(position - m_lastPosition);
        update();
    } else if (m_gesture == Gesture::InView) {
        send({Pointer::Action::Drag, position, m_button});
    } else {
        send({Pointer::Action::Hover, position});
    }
    m_lastPosition = position;
    const bool panning = m_gesture == Gesture::Panning && isZoomed();
    setCursor(panning ? Qt::ClosedHandCursor : input().cursorAt(position, canvas(), moment()));
}

void CanvasWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != m_button) {
        return;
    }
    if (m_gesture == Gesture::InView) {
        send({Pointer::Action::Release, event->position(), m_button});
    }
    endGesture();
}

void CanvasWidget::leaveEvent(QEvent* /*event*/) {
    if (m_gesture == Gesture::None) {
        send({Pointer::Action::Leave, m_lastPosition});
    }
}

void CanvasWidget::wheelEvent(QWheelEvent* event) {
    constexpr int notch = QWheelEvent::DefaultDeltasPerStep;
    const int turn = event->angleDelta().y();
    const int notches = (m_wheelRemainder + turn) / notch;
    m_wheelRemainder = (m_wheelRemainder + turn) % notch;
    if (event->modifiers().testFlag(Qt::ControlModifier) ||
        !send({Pointer::Action::Wheel, event->position(), Qt::NoButton, notches})) {
        zoomAt(std::pow(1.25, static_cast<double>(turn) / notch), event->position());
    }
}

void CanvasWidget::keyPressEvent(QKeyEvent* event) {
    const bool forMenus =
        event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    const Key key{event->key(), event->modifiers().testFlag(Qt::ShiftModifier)};
    std::optional<Edit> edit = forMenus ? std::nullopt : input().handleKey(key, moment());
    if (!edit && !forMenus && m_part == Part::Board) {
        edit = m_model.session().view().figureInput->handleKey(key, moment());
    }
    if (!edit) {
        event->ignore();
        return;
    }
    edit->changes |= Change::MovingLayer;
    m_model.session().apply(*edit);
    if (const ViewPainter* part = viewPainter()) {
        m_viewport.reveal(part->keyboardFocus(canvas()).value_or(QRectF()));
    }
}

const ViewPainter* CanvasWidget::viewPainter() const {
    if (!session()) {
        return nullptr;
    }
    const PuzzleView& view = session()->view();
    return m_part == Part::Board ? view.painter.get() : view.figure.get();
}

InputHandler& CanvasWidget::input() {
    if (m_side == BoardSide::Beside) {
        return m_noInput;
    }
    const PuzzleView& view = m_model.session().view();
    return m_part == Part::Board ? *view.input : *view.figureInput;
}

Moment CanvasWidget::moment() const {
    return session() ? session()->moment() : Moment();
}

bool CanvasWidget::send(const Pointer& pointer) {
    const std::optional<Edit> edit = input().handlePointer(pointer, canvas(), moment());
    if (edit) {
        m_model.session().apply(*edit);
    }
    if (pointer.action != Pointer::Action::Hover) {
        update();
    }
    return edit.has_value();
}

void CanvasWidget::endGesture() {
    m_gesture = Gesture::None;
    m_model.document().endGesture();
    unsetCursor();
}

void CanvasWidget::zoomAt(double factor, QPointF anchor) {
    m_viewport.zoom(factor, anchor);
    update();
    emit zoomChanged();
}

} // namespace triptych::ui
