#include "ui/shell/panel/readout_row.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/shell/display.h"

#include <QPainter>

namespace triptych::ui {

ReadoutRow::ReadoutRow(Display& display) : m_display(display) {
    setObjectName("readouts");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&display, &Display::stepChanged, this, &ReadoutRow::follow);
}

QSize ReadoutRow::sizeHint() const {
    const double textSize = m_display.appearance().textSize();
    return QSizeF(textSize * 7 * static_cast<double>(m_readouts.size()), textSize * 3.7).toSize();
}

void ReadoutRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr double gap = 6;
    const Theme& theme = m_display.theme();
    const double textSize = m_display.appearance().textSize();
    const double pitch = (width() + gap) / static_cast<double>(m_readouts.size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF tile(0, 0, pitch - gap, height());
    for (const Readout& readout : m_readouts) {
        drawBox(painter, tile, 6, theme.inset);
        drawLabel(painter, tile.adjusted(4, textSize * 0.2, -4, -textSize * 1.4), readout.value,
                  {.size = textSize * 1.45, .colour = colourOf(readout.tone, theme), .bold = true});
        drawLabel(painter, tile.adjusted(3, textSize * 2.1, -3, -textSize * 0.3), readout.label,
                  {textSize * 0.87, theme.mutedText});
        tile.translate(pitch, 0);
    }
}

void ReadoutRow::follow() {
    const std::size_t countBefore = m_readouts.size();
    m_readouts = m_display.stage().readouts(m_display.player().moment().step);
    QStringList spoken;
    for (const Readout& readout : m_readouts) {
        spoken << readout.label + ": " + readout.value;
    }
    setAccessibleName(spoken.join("; "));
    setVisible(!m_readouts.empty());
    if (m_readouts.size() != countBefore) {
        updateGeometry();
    }
    update();
}

} // namespace triptych::ui
