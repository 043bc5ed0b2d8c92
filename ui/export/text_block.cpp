#include "ui/export/text_block.h"

#include "ui/export/paper.h"

#include <algorithm>

namespace triptych::ui {

QRectF drawTextBlock(QPainter& painter, QRectF room, const QString& label, const QString& text,
                     TextFlow flow) {
    constexpr int mostPlainRows = 5;
    constexpr int mostColumnRows = 16;
    constexpr int longestColumnLine = 10;
    constexpr double labelHeight = 12;
    const QStringList lines = text.split(u'\n', Qt::SkipEmptyParts);
    if (lines.isEmpty()) {
        return room;
    }
    const auto count = static_cast<int>(lines.size());
    const QString longest = std::ranges::max(lines, {}, &QString::size);
    const bool inColumns =
        flow == TextFlow::Columns && count > mostPlainRows && longest.size() <= longestColumnLine;
    const Lettering lettering{.size = inColumns ? 9.0 : 11.0,
                              .colour = Qt::black,
                              .alignment = Qt::AlignLeft | Qt::AlignVCenter,
                              .monospaced = true};
    const QSizeF box(inColumns ? widthOf(longest + "  ", lettering) : room.width(), lettering.size * 1.25);
    const int columns = std::max(1, static_cast<int>(room.width() / box.width()));
    const int rows = inColumns ? std::max(mostPlainRows, (count + columns - 1) / columns) : count;
    if (rows > (inColumns ? mostColumnRows : mostPlainRows) || widthOf(longest, lettering) > box.width()) {
        return room;
    }

    room.setHeight(room.height() - (labelHeight + rows * box.height()));
    drawLabel(painter, {room.bottomLeft(), QSizeF(box.width(), labelHeight)}, label,
              {9, quietInk, Qt::AlignLeft});
    for (int line = 0; line < count; ++line) {
        const int column = line / rows;
        const QPointF offset(column * box.width(), labelHeight + line % rows * box.height());
        drawLabel(painter, {room.bottomLeft() + offset, box}, lines[line], lettering);
    }
    return room;
}

} // namespace triptych::ui
