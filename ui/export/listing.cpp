#include "ui/export/listing.h"

#include "ui/export/paper.h"

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr double listingLeading = 1.25;
constexpr double listingLabelHeight = 12;

Lettering listingLettering(double size) {
    return {
        .size = size, .colour = Qt::black, .alignment = Qt::AlignLeft | Qt::AlignVCenter, .monospaced = true};
}

} // namespace

Listing::Listing(QString label, const QString& text, double width, Flow flow)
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
        m_rows = widthOf(longest, listingLettering(m_textSize)) <= width ? count : 0;
    } else if (flow == Flow::Columns && longest.size() <= longestColumnLine) {
        m_textSize = 9;
        m_columnWidth = widthOf(longest + "  ", listingLettering(m_textSize));
        const int columns = std::max(1, static_cast<int>(width / m_columnWidth));
        const int rows = std::max(mostPlainRows, (count + columns - 1) / columns);
        m_rows = rows <= mostColumnRows ? rows : 0;
    }
}

double Listing::height() const {
    return m_rows == 0 ? 0 : listingLabelHeight + m_rows * m_textSize * listingLeading;
}

void Listing::draw(QPainter& painter, QPointF topLeft) const {
    if (m_rows == 0) {
        return;
    }
    drawLabel(painter, {topLeft, QSizeF(m_columnWidth, listingLabelHeight)}, m_label,
              {9, quietInk, Qt::AlignLeft});
    topLeft.ry() += listingLabelHeight;
    const QSizeF box(m_columnWidth, m_textSize * listingLeading);
    for (int line = 0; line < m_lines.size(); ++line) {
        const int column = line / m_rows;
        const QPointF corner = topLeft + QPointF(column * box.width(), line % m_rows * box.height());
        drawLabel(painter, {corner, box}, m_lines[line], listingLettering(m_textSize));
    }
}

} // namespace triptych::ui
