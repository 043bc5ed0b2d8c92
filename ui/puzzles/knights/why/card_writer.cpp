#include "ui/puzzles/knights/why/card_writer.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/paint/board_layout.h"

#include <QPainter>

namespace triptych::ui::knights {

CardWriter::CardWriter(QPainter& painter, const Canvas& canvas)
    : m_painter(painter),
      m_theme(canvas.theme),
      m_room(drawCard(painter, canvas)),
      m_textSize(canvas.type().upTo(std::min(m_room.width() / 14, m_room.height() / 26))),
      m_row(m_room.topLeft(),
            QSizeF(m_room.width(), std::clamp(m_room.height() / 13, m_textSize * 1.3, m_textSize * 1.9))) {}

int CardWriter::rowsLeft() const {
    return static_cast<int>((m_room.bottom() + 1 - m_row.top()) / m_row.height());
}

QRectF CardWriter::iconBox() const {
    return scaled({m_row.topLeft(), QSizeF(m_row.height(), m_row.height())}, 0.85);
}

void CardWriter::heading(const QString& label, const QString& amount) {
    write(label, amount, m_theme.text, true, 0);
}

void CardWriter::item(const QString& label, const QString& amount, const QColor& colour, bool afterIcon) {
    write(label, amount, colour, false, afterIcon ? m_row.height() * 1.1 : 0);
}

void CardWriter::note(const QString& text) {
    const Lettering lettering{m_textSize, m_theme.mutedText, Qt::AlignLeft | Qt::AlignTop};
    const double height = heightOf(text, lettering, m_row.width());
    if (m_row.top() + height <= m_room.bottom()) {
        drawParagraph(m_painter, {m_row.topLeft(), QSizeF(m_row.width(), height + 1)}, text, lettering);
    }
    m_row.translate(0, height + m_textSize * 0.3);
}

void CardWriter::bar(double share, const QColor& colour) {
    if (rowsLeft() > 0) {
        m_painter.fillRect(
            QRectF(m_row.topLeft(), QSizeF(std::max(m_row.width() * share, 1.0), m_textSize * 0.7)), colour);
    }
    m_row.translate(0, m_textSize * 1.4);
}

void CardWriter::highlight() const {
    if (const double bleed = m_textSize * 0.35; rowsLeft() > 0) {
        drawBox(m_painter, m_row.adjusted(-bleed, 0, bleed, 0), bleed, faded(m_theme.good, 0.14),
                m_theme.good);
    }
}

void CardWriter::gap() {
    m_row.translate(0, m_row.height() / 2);
}

void CardWriter::rule() {
    if (rowsLeft() > 0) {
        const double y = m_row.top() + m_row.height() / 4;
        drawLine(m_painter, {m_row.left(), y}, {m_row.right(), y}, m_theme.line);
    }
    gap();
}

void CardWriter::write(const QString& label, const QString& amount, const QColor& colour, bool bold,
                       double indent) {
    if (rowsLeft() > 0) {
        Lettering lettering{m_textSize, colour, alignedRight, bold};
        drawLabel(m_painter, m_row, amount, lettering);
        const double taken = amount.isEmpty() ? 0 : widthOf(amount, lettering) + m_textSize * 0.4;
        const QRectF box = m_row.adjusted(indent, 0, -taken, 0);
        lettering.alignment = alignedLeft;
        drawLabel(m_painter, box,
                  QFontMetricsF(fontOf(lettering)).elidedText(label, Qt::ElideRight, box.width()), lettering);
    }
    m_row.translate(0, m_row.height());
}

} // namespace triptych::ui::knights
