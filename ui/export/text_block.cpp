#include "ui/export/text_block.h"

#include "ui/export/paper.h"

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr double blockLeading = 1.25;
constexpr double blockLabelHeight = 12;

Lettering blockLettering(double size) {
    return {
        .size = size, .colour = Qt::black, .alignment = Qt::AlignLeft | Qt::AlignVCenter, .monospaced = true};
}

} // namespace

TextBlock::TextBlock(QString label, const QString& text, double width, Flow flow)
    : m_label(std::move(label)), m_lines(text.split(u'\n', Qt::SkipEmptyParts)) {
    constexpr int mostPlainRows = 5;
    constexpr int mostColumnRows = 16;
    constexpr int longestColumnLine = 10;
    if (m_lines.isEmpty()) {
        return;
    }
    const auto count = static_cast<int>(m_lines.size());
    const QString longest = std::ranges::max(std::as_const(m_lines), {}, &QString::size);
    if (count <= mostPlainRows) {
        m_columnWidth = width;
        m_rows = widthOf(longest, blockLettering(m_textSize)) <= width ? count : 0;
    } else if (flow == Flow::Columns && longest.size() <= longestColumnLine) {
        m_textSize = 9;
        m_columnWidth = widthOf(longest + "  ", blockLettering(m_textSize));
        const int columns = std::max(1, static_cast<int>(width / m_columnWidth));
        const int rows = std::max(mostPlainRows, (count + columns - 1) / columns);
        m_rows = rows <= mostColumnRows ? rows : 0;
    }
}

double TextBlock::height() const {
    return m_rows == 0 ? 0 : blockLabelHeight + m_rows * m_textSize * blockLeading;
}

void TextBlock::draw(QPainter& painter, QPointF topLeft) const {
    if (m_rows == 0) {
        return;
    }
    drawLabel(painter, {topLeft, QSizeF(m_columnWidth, blockLabelHeight)}, m_label,
              {9, quietInk, Qt::AlignLeft});
    topLeft.ry() += blockLabelHeight;
    const QSizeF box(m_columnWidth, m_textSize * blockLeading);
    for (int line = 0; line < m_lines.size(); ++line) {
        const int column = line / m_rows;
        const QPointF corner = topLeft + QPointF(column * box.width(), line % m_rows * box.height());
        drawLabel(painter, {corner, box}, m_lines[line], blockLettering(m_textSize));
    }
}

} // namespace triptych::ui
