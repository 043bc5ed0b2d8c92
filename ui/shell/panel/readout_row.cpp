#include "ui/shell/panel/readout_row.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/shell/window_model.h"

#include <QPainter>

namespace triptych::ui {

ReadoutRow::ReadoutRow(WindowModel& model) : m_model(model) {
    setObjectName("readouts");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&model, &WindowModel::stepChanged, this, &ReadoutRow::follow);
}

QSize ReadoutRow::sizeHint() const {
    const double textSize = m_model.appearance().textSize();
    return QSizeF(textSize * 7 * static_cast<double>(m_readouts.size()), textSize * 3.7).toSize();
}

void ReadoutRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr double gap = 6;
    const Theme& theme = m_model.theme();
    const double textSize = m_model.appearance().textSize();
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
    m_readouts = m_model.narration().readouts(m_model.player().moment().step);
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
