#include "ui/export/paper.h"

#include "ui/common/wording/tr.h"
#include "ui/export/view_painting.h"
#include "ui/paint/shapes.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr double pageMargin = 52;
constexpr double cellGap = 18;

} // namespace

Paper::Paper(QIODevice& device, const QString& title) : m_writer(&device) {
    m_writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    m_writer.setResolution(96);
    m_writer.setTitle(title);
    m_writer.setCreator("Triptych");
    m_painter.begin(&m_writer);
    m_painter.setRenderHint(QPainter::Antialiasing);
    beginPage();
}

void Paper::turnPage() {
    m_writer.newPage();
    beginPage();
}

QRectF Paper::take(double height) {
    if (height > heightLeft() + 1) {
        turnPage();
    }
    const QRectF strip(m_room.topLeft(), QSizeF(width(), height));
    m_room.setTop(strip.bottom());
    m_row = {};
    return strip;
}

void Paper::writeHeading(const QString& text) {
    drawLabel(m_painter, take(34), text, printed(22, true));
}

void Paper::writeParagraph(const QString& text, double indent) {
    const Lettering lettering = printed(12);
    const double height = std::min(heightOf(text, lettering, width() - indent), 160.0);
    const QRectF strip = take(height + 4);
    if (indent > 0) {
        drawLabel(m_painter, strip, "•", lettering);
    }
    drawParagraph(m_painter, strip.adjusted(indent, 0, 0, 0), text, lettering);
}

void Paper::writeNameAndClass() {
    const QRectF line = take(26);
    drawBlank(line.adjusted(0, 0, -line.width() * 0.48, 0), Tr::tr("Name"));
    drawBlank(line.adjusted(line.width() * 0.55, 0, -line.width() * 0.27, 0), Tr::tr("Class"));
    drawBlank(line.adjusted(line.width() * 0.76, 0, 0, 0), Tr::tr("Date"));
    take(14);
}

void Paper::drawBlank(const QRectF& box, const QString& label) {
    Lettering lettering = printed(12);
    lettering.alignment = Qt::AlignLeft | Qt::AlignBottom;
    drawLabel(m_painter, box, label, lettering);
    m_painter.setPen(QPen(Qt::black, 0.6));
    m_painter.drawLine(box.bottomLeft() + QPointF(widthOf(label, lettering) + 6, -2),
                       box.bottomRight() - QPointF(0, 2));
}

void Paper::drawRuledLines(const QRectF& box) {
    m_painter.setPen(QPen(QColor(0xAAAAAA), 0.5));
    for (int line = 1; line * ruledLinePitch <= box.height(); ++line) {
        const double y = box.top() + line * ruledLinePitch;
        m_painter.drawLine(QLineF(box.left(), y, box.right(), y));
    }
}

CellShape Paper::cellFor(QSize extent, double textHeight, int fewestColumns) const {
    constexpr double smallestSquare = 22;
    constexpr double largestSquare = 48;
    constexpr double tallestCell = 900;
    // One square more each way holds the coordinates.
    const QSizeF squares = extent + QSize(1, 1);
    const double halfWidth = (width() - cellGap) / 2;
    const int columns = squares.width() * smallestSquare <= halfWidth ? 2 : fewestColumns;
    const double square = std::min((columns == 2 ? halfWidth : width()) / squares.width(), largestSquare);
    return {columns, std::min(squares.height() * square + textHeight + cellGap, tallestCell)};
}

QRectF Paper::takeCell(CellShape shape) {
    const auto [columns, usualHeight] = shape;
    if (m_row.width() < 1) {
        if (heightLeft() < usualHeight * 0.8) {
            turnPage();
        }
        const double rows = std::max(1.0, std::floor(heightLeft() / usualHeight + 0.35));
        const QRectF row = take(std::min(heightLeft() / rows, usualHeight * 1.3));
        m_row = row.adjusted(0, cellGap, 0, 0);
    }
    const QRectF cell(m_row.topLeft(), QSizeF((width() + cellGap) / columns - cellGap, m_row.height()));
    m_row.setLeft(cell.right() + cellGap);
    drawBox(m_painter, cell, 6, {}, QColor(0x888888), 0.75);
    return cell;
}

void Paper::drawView(const QRectF& box, Theme theme, const Session& session, StepNumber step,
                     CodeLanguage code) {
    // Print is sharp enough for text smaller than a screen's.
    constexpr double reduction = 0.75;
    if (theme.dark) {
        drawBox(m_painter, box, 4, theme.background);
    } else {
        theme.background = Qt::white;
    }
    m_painter.save();
    m_painter.translate(box.topLeft());
    m_painter.scale(reduction, reduction);
    const QRectF area(QPointF(), box.size() / reduction);
    paintView(m_painter, {.area = area, .visible = area, .theme = theme, .vector = true}, session, {step},
              code);
    m_painter.restore();
}

void Paper::beginPage() {
    m_room = QRectF(0, 0, m_writer.width(), m_writer.height())
                 .adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin - 14);
    m_row = {};
    const QRectF foot(m_room.left(), m_room.bottom() + 12, width(), 14);
    drawLabel(m_painter, foot.adjusted(0, 0, -40, 0), m_writer.title(), {9, quietInk, Qt::AlignLeft});
    drawLabel(m_painter, foot, QString::number(++m_page), {9, quietInk, Qt::AlignRight});
}

Lettering printed(double size, bool bold) {
    return {size, Qt::black, Qt::AlignLeft | Qt::AlignTop, bold};
}

} // namespace triptych::ui
