#include "ui/shell/panel/pseudocode_view.h"

#include "ui/shell/display.h"

#include <QPainter>
#include <QtMath>

namespace triptych::ui {

PseudocodeView::PseudocodeView(Display& display) : m_display(display) {
    setObjectName("pseudocode");
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(&display, &Display::contentChanged, this, &PseudocodeView::followCode);
    connect(&display, &Display::stepChanged, this, &PseudocodeView::followStep);
}

int PseudocodeView::heightForWidth(int width) const {
    return qCeil(m_code.heightFor(width));
}

void PseudocodeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF box(0, 0, width(), std::min(height(), heightForWidth(width())));
    m_code.paint(painter, box, m_litLine, m_display.theme());
}

void PseudocodeView::followCode() {
    m_code = {m_display.stage().pseudocode(), m_display.appearance().textSize()};
    setVisible(!m_code.lines.isEmpty());
    updateGeometry();
    update();
}

void PseudocodeView::followStep() {
    const int line = m_display.stage().litLine(m_display.player().moment().shownStep());
    setAccessibleName(m_code.lines.value(line).trimmed());
    if (std::exchange(m_litLine, line) != line) {
        update();
    }
}

} // namespace triptych::ui
