#include "ui/puzzles/knights/paint/distance_painter.h"

#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

namespace triptych::ui::knights {
namespace {

void drawChip(QPainter& painter, const QRectF& box, const QColor& colour, const Theme& theme) {
    drawBox(painter, box, box.height() * 0.28, colour, theme.highContrast ? theme.text : QColor());
}

double chipTextSize(const Canvas& canvas) {
    return canvas.type().upTo(std::min(canvas.area.width() / 45, canvas.area.height() / 3));
}

} // namespace

QColor distanceColour(int distance, int largest, const Theme& theme) {
    return heatColour(static_cast<double>(distance) / std::max(1, largest), theme);
}

DistancePainter::DistancePainter(const BoardPainter& board, int largest)
    : m_board(board),
      m_largest(largest),
      m_numbers(NumbersPainter::sizeFor(largest, board.side(), board.canvas())) {}

void DistancePainter::add(Cell square, int distance, bool done) {
    if (!m_board.shows(square)) {
        return;
    }
    const QColor colour = distanceColour(distance, m_largest, m_board.theme());
    const QRectF box = m_board.layout().rectOf(square);
    if (done || m_board.side() < 12) {
        m_board.fill(square, colour);
    } else {
        m_board.fill(square, m_board.colourOfSquare(square));
        drawChip(m_board.painter(), scaled(box, m_board.layout().isRoomy() ? 0.72 : 0.86), colour,
                 m_board.theme());
    }
    m_numbers.add(box.center(), distance, colour);
}

ChipRow::ChipRow(QPainter& painter, const Canvas& canvas, const QRectF& row, GridSize board)
    : m_painter(painter),
      m_canvas(canvas),
      m_row(row),
      m_textSize(chipTextSize(canvas)),
      m_slotWidth(m_textSize *
                  (1.2 + 0.7 * static_cast<double>(squareName(board.cellAt(board.area() - 1)).size()))) {}

double ChipRow::heightOn(const Canvas& canvas) {
    return chipTextSize(canvas) * 1.8;
}

void ChipRow::paintTitle(const QString& title, const QString& widest) {
    const Lettering lettering = inBold(m_textSize, m_canvas.theme.text, alignedLeft);
    drawLabel(m_painter, m_row, title, lettering);
    m_row.setLeft(m_row.left() + std::max(widthOf(title, lettering), widthOf(widest, lettering)) +
                  m_textSize * 0.6);
}

int ChipRow::shownOf(int count) const {
    if (count * m_slotWidth <= m_row.width()) {
        return count;
    }
    const double note = widthOf(u'+' + formatCount(count), {m_textSize, {}}) + m_textSize * 0.3;
    return std::max(0, static_cast<int>((m_row.width() - note) / m_slotWidth));
}

QRectF ChipRow::slotAt(double place) const {
    const double gap = m_textSize * 0.12;
    return QRectF(m_row.left() + place * m_slotWidth, m_row.top(), m_slotWidth, m_row.height())
        .adjusted(gap, gap, -gap, -gap);
}

void ChipRow::paintChip(double place, Cell square, const QColor& colour) const {
    const Theme& theme = m_canvas.theme;
    const QRectF box = slotAt(place);
    const QString name = QString::fromStdString(squareName(square));
    if (colour.isValid()) {
        drawChip(m_painter, box, colour, theme);
        drawLabel(m_painter, box, name, inBold(m_textSize, inkOn(colour)));
        return;
    }
    drawLabel(m_painter, box, name, {m_textSize, theme.mutedText});
    drawLine(m_painter, scaled(box, 0.75).bottomLeft(), scaled(box, 0.75).topRight(), {theme.mutedText, 1.2});
}

void ChipRow::paintRest(int count) const {
    const int shown = shownOf(count);
    if (count == 0 || shown < count) {
        drawLabel(m_painter, QRectF(slotAt(shown).topLeft(), QPointF(m_row.right(), slotAt(0).bottom())),
                  count == 0 ? Tr::tr("empty") : u'+' + formatCount(count - shown),
                  {m_textSize, m_canvas.theme.mutedText, alignedLeft});
    }
}

} // namespace triptych::ui::knights
