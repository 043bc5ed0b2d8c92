#include "ui/export/listing.h"

#include "ui/paint/lettering.h"

#include <algorithm>

namespace triptych::ui {

namespace {

constexpr double listingLeading = 1.25;

Lettering listingLettering(double size) {
    return {
        .size = size, .colour = Qt::black, .alignment = Qt::AlignLeft | Qt::AlignVCenter, .monospaced = true};
}

} // namespace

Listing::Listing(const QString& text, double width) : m_lines(text.split(u'\n', Qt::SkipEmptyParts)) {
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
    } else if (longest.size() <= longestColumnLine) {
        m_textSize = 9;
        m_columnWidth = widthOf(longest + "  ", listingLettering(m_textSize));
        const int columns = std::max(1, static_cast<int>(width / m_columnWidth));
        const int rows = std::max(mostPlainRows, (count + columns - 1) / columns);
        m_rows = rows <= mostColumnRows ? rows : 0;
    }
}

double Listing::height() const {
    return m_rows * m_textSize * listingLeading;
}

void Listing::draw(QPainter& painter, QPointF topLeft) const {
    const QSizeF box(m_columnWidth, m_textSize * listingLeading);
    for (int line = 0; m_rows > 0 && line < m_lines.size(); ++line) {
        const int column = line / m_rows;
        const QPointF corner = topLeft + QPointF(column * box.width(), line % m_rows * box.height());
        drawLabel(painter, {corner, box}, m_lines[line], listingLettering(m_textSize));
    }
}

} // namespace triptych::ui
