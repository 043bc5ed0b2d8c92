#include "ui/shell/lesson/ink_layer.h"

#include "ui/shell/window_model.h"

#include <QMouseEvent>
#include <QPainter>

namespace triptych::ui {

InkLayer::InkLayer(WindowModel& model) : m_model(model) {
    setObjectName("ink");
    setMouseTracking(true);
    follow();
    connect(&model.document(), &Document::aboutToLeaveScene, this, &InkLayer::erase);
    connect(&model.document(), &Document::puzzleReplaced, this, &InkLayer::erase);
}

void InkLayer::setTool(Tool tool) {
    m_tool = tool;
    m_spot.reset();
    follow();
}

void InkLayer::erase() {
    m_strokes.clear();
    follow();
}

void InkLayer::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_model.theme();
    const double em = m_model.appearance().textSize();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A rim keeps the ink apart from a board of any colour.
    for (const auto& [colour, width] : {std::pair{theme.surface, em * 0.42}, {theme.bad, em * 0.24}}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& stroke : std::as_const(m_strokes)) {
            stroke.size() > 1 ? painter.drawPolyline(stroke) : painter.drawPoints(stroke);
        }
    }
    if (m_spot) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(theme.bad, 0.25));
        painter.drawEllipse(*m_spot, em * 1.3, em * 1.3);
        painter.setPen(QPen(theme.surface, 2));
        painter.setBrush(theme.bad);
        painter.drawEllipse(*m_spot, em * 0.45, em * 0.45);
    }
}

void InkLayer::resizeEvent(QResizeEvent* /*event*/) {
    // The board moves under it, so it would mark other squares.
    m_strokes.clear();
}

void InkLayer::mousePressEvent(QMouseEvent* event) {
    if (m_tool == Tool::Pen && event->button() == Qt::LeftButton) {
        m_strokes += QPolygonF({event->position()});
        follow();
    } else if (event->button() == Qt::RightButton) {
        erase();
    }
}

void InkLayer::mouseMoveEvent(QMouseEvent* event) {
    if (m_tool == Tool::Pointer) {
        m_spot = event->position();
    } else if (event->buttons().testFlag(Qt::LeftButton) && hasInk()) {
        m_strokes.last() += event->position();
    }
    update();
}

void InkLayer::leaveEvent(QEvent* /*event*/) {
    m_spot.reset();
    update();
}

void InkLayer::follow() {
    setAttribute(Qt::WA_TransparentForMouseEvents, m_tool == Tool::None);
    setCursor(m_tool == Tool::Pointer ? Qt::BlankCursor : Qt::CrossCursor);
    setVisible(m_tool != Tool::None || hasInk());
    update();
    emit changed();
}

} // namespace triptych::ui
