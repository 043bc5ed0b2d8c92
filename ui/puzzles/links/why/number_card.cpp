#include "ui/puzzles/links/why/number_card.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::links {

namespace {

void drawNumberRow(QPainter& painter, const Theme& theme, QRectF box, const NumberRow& row, double size) {
    const QColor colour = row.stressed && row.tone == Tone::Plain ? theme.accent : colourOf(row.tone, theme);
    if (row.ruled) {
        painter.fillRect(QRectF(box.topLeft(), QSizeF(box.width(), 1)), theme.line);
    }
    if (row.bar) {
        const double thickness = size * 0.3;
        QRectF bar(box.left(), box.bottom() - thickness * 2, box.width(), thickness);
        box.setBottom(bar.top());
        drawBox(painter, bar, thickness / 2, theme.inset);
        bar.setWidth(std::max(thickness, bar.width() * *row.bar));
        drawBox(painter, bar, thickness / 2,
                row.stressed ? colour : mixed(theme.mutedText, theme.surface, 0.35));
    }
    const Qt::Alignment level = row.bar ? Qt::AlignBottom : Qt::AlignVCenter;
    box.adjust(0, 0, 0, row.bar ? -size * 0.1 : 0);
    const Lettering value = inBold(size, colour, Qt::AlignRight | level);
    drawLabel(painter, box, row.value, value);
    drawParagraph(painter, box.adjusted(0, 0, -widthOf(row.value, value) - size * 0.5, 0), row.label,
                  {size, colour, Qt::AlignLeft | level, row.stressed});
}

} // namespace

void drawNumberCard(QPainter& painter, const Canvas& canvas, const NumberCard& page) {
    const QRectF room = drawCard(painter, canvas);
    const double size = canvas.type().upTo(std::min(room.width() / 18, room.height() / 16));
    const Lettering title = inBold(size, canvas.theme.text, Qt::AlignLeft | Qt::AlignTop);
    const double titleHeight = heightOf(page.title, title, room.width()) + size * 0.3;
    const auto rows = static_cast<double>(std::max<std::size_t>(1, page.rows.size()));
    const double height = std::min(size * 4.4, (room.height() - titleHeight) / rows);
    double top = room.center().y() - (titleHeight + height * rows) / 2;
    drawParagraph(painter, {room.left(), top, room.width(), titleHeight}, page.title, title);
    top += titleHeight;
    for (const NumberRow& row : page.rows) {
        drawNumberRow(painter, canvas.theme, {room.left(), top, room.width(), height}, row, size);
        top += height;
    }
}

} // namespace triptych::ui::links
