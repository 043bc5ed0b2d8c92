#include "ui/shell/board/readout_row.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/shell/window_model.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr double tileGap = 6;

} // namespace

ReadoutRow::ReadoutRow(WindowModel& model) : m_model(model) {
    setObjectName("readouts");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&model, &WindowModel::viewChanged, this, [this] { m_widths.clear(); });
    connect(&model.document(), &Document::puzzleReplaced, this, [this] {
        m_widths.clear();
        follow();
    });
    connect(&model, &WindowModel::stepChanged, this, &ReadoutRow::follow);
}

QSize ReadoutRow::sizeHint() const {
    // The last tiles give way before the headline does.
    const double room = window()->width() * 0.56;
    double total = 0;
    for (const double tile : m_widths) {
        if (total + tile > room) {
            break;
        }
        total += tile + tileGap;
    }
    return QSizeF(std::max(0.0, total - tileGap), m_model.appearance().textSize() * 3.3).toSize();
}

void ReadoutRow::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = m_model.theme();
    const TypeScale type = m_model.appearance().type();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    double left = 0;
    for (std::size_t index = 0; index < m_widths.size() && left < width(); ++index) {
        const Readout& readout = m_readouts[index];
        const QRectF tile(left, 0, m_widths[index], height());
        drawBox(painter, tile, 6, theme.highContrast ? theme.inset : theme.surface);
        drawLabel(painter, tile.adjusted(0, type.body * 0.2, 0, -type.body * 1.3), readout.value,
                  {.size = type.title(), .colour = colourOf(readout.tone, theme), .bold = true});
        drawLabel(painter, tile.adjusted(0, type.body * 1.85, 0, -type.body * 0.25), readout.label,
                  {type.caption(), theme.mutedText});
        left += tile.width() + tileGap;
    }
}

void ReadoutRow::follow() {
    const TypeScale type = m_model.appearance().type();
    m_readouts = m_model.showsOneBoard()
                     ? m_model.session().narration().readouts(m_model.session().moment().step)
                     : std::vector<Readout>();
    m_widths.resize(m_readouts.size(), type.body * 4);
    QStringList spoken;
    for (std::size_t index = 0; index < m_readouts.size(); ++index) {
        const Readout& readout = m_readouts[index];
        const double needed = std::max(widthOf(readout.value, {.size = type.title(), .bold = true}),
                                       widthOf(readout.label, {.size = type.caption()}));
        m_widths[index] = std::max(m_widths[index], std::ceil(needed + type.body));
        spoken << readout.label + ": " + readout.value;
    }
    setAccessibleName(spoken.join("; "));
    setVisible(!m_readouts.empty());
    if (sizeHint() != size()) {
        updateGeometry();
    }
    update();
}

} // namespace triptych::ui
