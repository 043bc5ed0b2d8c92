#include "ui/puzzles/hanoi/paint/legend.h"

#include "ui/paint/lettering.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/words.h"

#include <numeric>

namespace triptych::ui::hanoi {

Legend::Legend(std::vector<Colour> colours, double textSize, QSizeF room)
    : m_colours(std::move(colours)), m_textSize(textSize) {
    const auto entries = static_cast<int>(m_colours.size());
    for (const int columns : {entries, std::min(entries, 2)}) {
        for (const bool named : {true, false}) {
            arrange(columns, named);
            if (size().width() <= room.width() && size().height() <= room.height()) {
                return;
            }
        }
    }
    m_widths.clear();
}

QSizeF Legend::size() const {
    if (m_widths.empty()) {
        return {0, 0};
    }
    const std::size_t rows = (m_colours.size() + m_widths.size() - 1) / m_widths.size();
    return {std::reduce(m_widths.begin(), m_widths.end()), static_cast<double>(rows) * rowHeight()};
}

void Legend::paint(QPainter& painter, QPointF topLeft, const Theme& theme) const {
    const double unit = m_textSize;
    QPointF corner = topLeft;
    for (std::size_t index = 0; index < m_colours.size() && !m_widths.empty(); ++index) {
        const Colour colour = m_colours[index];
        const std::size_t column = index % m_widths.size();
        if (column == 0 && index > 0) {
            corner = {topLeft.x(), corner.y() + rowHeight()};
        }
        const QRectF entry(corner, QSizeF(m_widths[column], rowHeight()));
        QRectF chip(entry.topLeft(), QSizeF(chipWidth() - unit * 0.35, unit * (m_named ? 1.7 : 1.25)));
        chip.moveTop(entry.center().y() - chip.height() / 2);
        drawColourChip(painter, chip, colour, theme);
        const QRectF text = entry.adjusted(chipWidth(), 0, 0, 0);
        const double offset = m_named ? unit * 0.62 : 0;
        const ColourWords words = Words::of(colour);
        if (m_named) {
            drawFitting(painter, text.translated(0, -offset), {words.name},
                        inBold(unit, theme.text, alignedLeft));
        }
        drawFitting(painter, text.translated(0, offset), {words.ways}, {unit, theme.mutedText, alignedLeft});
        corner = entry.topRight();
    }
}

void Legend::arrange(int columns, bool named) {
    m_named = named;
    m_widths.assign(columns, 0);
    for (int index = 0; index < std::ssize(m_colours); ++index) {
        const ColourWords words = Words::of(m_colours[index]);
        const double name = widthOf(words.name, inBold(m_textSize, {}));
        const double ways = widthOf(words.ways, {m_textSize, {}});
        const double gap = index % columns == columns - 1 ? 1 : m_textSize * (named ? 1.6 : 0.7);
        double& width = m_widths[index % columns];
        width = std::max(width, chipWidth() + std::max(named ? name : 0, ways) + gap);
    }
}

double Legend::rowHeight() const {
    return m_textSize * (m_named ? 2.9 : 1.6);
}

double Legend::chipWidth() const {
    return m_textSize * (m_named ? 2.8 : 1.9);
}

} // namespace triptych::ui::hanoi
