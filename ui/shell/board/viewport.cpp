#include "ui/shell/board/viewport.h"

#include <algorithm>

namespace triptych::ui {

void Viewport::resize(QSizeF size) {
    m_size = size;
    pan({});
}

void Viewport::zoom(double factor, QPointF anchor) {
    constexpr double closest = 16;
    constexpr double nearlyFitting = 1.01;
    const double wanted = std::min(m_zoom * factor, closest);
    const double zoom = wanted < nearlyFitting ? 1 : wanted;
    m_offset = anchor - (anchor - m_offset) * (zoom / m_zoom);
    m_zoom = zoom;
    pan({});
}

void Viewport::pan(QPointF by) {
    m_offset = {std::clamp(m_offset.x() + by.x(), m_size.width() * (1 - m_zoom), 0.0),
                std::clamp(m_offset.y() + by.y(), m_size.height() * (1 - m_zoom), 0.0)};
}

void Viewport::reveal(const QRectF& part) {
    pan({std::max(-part.left(), 0.0) + std::min(m_size.width() - part.right(), 0.0),
         std::max(-part.top(), 0.0) + std::min(m_size.height() - part.bottom(), 0.0)});
}

void Viewport::fit() {
    m_zoom = 1;
    m_offset = {};
}

} // namespace triptych::ui
