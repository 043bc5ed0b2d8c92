#include "ui/puzzles/knights/why/sum_figure.h"

#include "ui/common/wording/numbers.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/paint/board_layout.h"
#include "ui/puzzles/knights/paint/colours.h"
#include "ui/puzzles/knights/paint/pieces.h"
#include "ui/puzzles/knights/words.h"

#include <QPainter>

namespace triptych::ui::knights {
namespace {

/// It grows on a large card.
double billTextSize(const Canvas& canvas) {
    return std::max(canvas.textSize, std::min(canvas.area.width() / 17, canvas.area.height() / 36));
}

void paintBillLine(QPainter& painter, const QRectF& row, const QString& label, const QString& amount,
                   Lettering lettering) {
    const double amountWidth = widthOf(amount, lettering) + lettering.size * 0.5;
    lettering.alignment = Qt::AlignLeft | Qt::AlignVCenter;
    drawLabel(painter, row.adjusted(0, 0, -amountWidth, 0), label, lettering);
    lettering.alignment = Qt::AlignRight | Qt::AlignVCenter;
    drawLabel(painter, row, amount, lettering);
}

} // namespace

void SumFigure::show(const Position& start, Cell meeting, const Gathering* gathering, Riding riding) {
    const DistanceTable toMeeting = jumpsFrom(start.size, meeting);
    m_meeting = meeting;
    m_jumps.clear();
    m_kingsWays.clear();
    for (int knight = 0; knight < std::ssize(start.knights); ++knight) {
        const Cell square = start.knights[knight];
        m_jumps.push_back({knight, square, toMeeting.reaches(square) ? toMeeting[square] : noTotal});
    }
    if (!gathering) {
        return;
    }
    m_total = gathering->moves;
    m_kingsWays.push_back({std::nullopt, start.king, walkingDistance(start.king, meeting)});
    const std::vector<int> costs = rideCosts(start, meeting, riding);
    for (int knight = 0; knight < std::ssize(costs); ++knight) {
        if (costs[knight] != noTotal) {
            m_kingsWays.push_back({knight, start.knights[knight], costs[knight]});
        }
    }
    // The solver too prefers walking, and then the first knight, among equals.
    std::ranges::sort(m_kingsWays, {}, [](const Item& way) { return std::pair(way.moves, way.knight); });
}

void SumFigure::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const {
    const Theme& theme = canvas.theme;
    const Lettering heading{.size = billTextSize(canvas), .colour = theme.text, .bold = true};
    const QRectF room = drawCard(painter, canvas);
    QRectF row(room.topLeft(),
               QSizeF(room.width(), std::min(billTextSize(canvas) * 1.9, room.height() / 13)));
    const int itemRows = static_cast<int>(room.height() / row.height()) - 4;
    const int kingRows =
        std::min<int>(std::ssize(m_kingsWays), std::max<int>(itemRows / 2, itemRows - std::ssize(m_jumps)));
    const bool meets = !m_kingsWays.empty();
    const int king = meets ? m_kingsWays.front().moves : 0;

    paintBillLine(painter, row, tr("Jumps to %1").arg(nameOf(m_meeting)),
                  meets ? formatCount(m_total - king) : QString(), heading);
    row.translate(0, row.height());
    paintItems(painter, canvas, row, m_jumps, itemRows - kingRows);
    if (!meets) {
        return;
    }
    row.translate(0, row.height() / 2);
    paintBillLine(painter, row, tr("The king adds"), formatCount(king), heading);
    row.translate(0, row.height());
    const double bleed = billTextSize(canvas) * 0.35;
    drawBox(painter, row.adjusted(-bleed, 0, bleed, 0), bleed, faded(theme.good, 0.14), theme.good);
    paintItems(painter, canvas, row, m_kingsWays, kingRows);

    row.translate(0, row.height() / 2);
    painter.setPen(theme.line);
    painter.drawLine(QLineF(row.topLeft(), row.topRight()).translated(0, -row.height() / 5));
    paintBillLine(painter, row, tr("Total"), formatCount(m_total), heading);
}

void SumFigure::paintItems(QPainter& painter, const Canvas& canvas, QRectF& row,
                           const std::vector<Item>& items, int rows) const {
    const auto count = static_cast<int>(items.size());
    const int shown = count > rows ? rows - 1 : count;
    for (int index = 0; index < shown; ++index) {
        const Item& item = items[index];
        const QString name =
            &items == &m_kingsWays ? tr("riding %1").arg(nameOf(item.square)) : nameOf(item.square);
        const bool reaches = item.moves != noTotal;
        paintIcon(painter, canvas, {row.topLeft(), QSizeF(row.height(), row.height())}, item);
        paintBillLine(painter, row.adjusted(row.height() * 1.15, 0, 0, 0), item.knight ? name : tr("on foot"),
                      reaches ? formatCount(item.moves) : tr("never"),
                      {billTextSize(canvas), reaches ? canvas.theme.text : canvas.theme.bad});
        row.translate(0, row.height());
    }
    if (shown < count) {
        paintBillLine(painter, row, tr("%1 more").arg(formatCount(count - shown)), {},
                      {billTextSize(canvas), canvas.theme.mutedText});
        row.translate(0, row.height());
    }
}

void SumFigure::paintIcon(QPainter& painter, const Canvas& canvas, const QRectF& room,
                          const Item& item) const {
    const BoardColours colours = boardColours(canvas.theme);
    const QColor knight =
        isCrowd(m_jumps.size()) ? colours.crowd : knightColour(item.knight.value_or(0), canvas.theme);
    m_stamps.draw(painter, canvas, scaled(room, 0.88), item.knight ? knight.rgb() : 0,
                  [&](QPainter& stamp, const QRectF& box) {
                      if (item.knight) {
                          drawKnight(stamp, box, knight, colours.outline);
                      } else {
                          drawKing(stamp, box, colours.king, colours.outline);
                      }
                  });
}

} // namespace triptych::ui::knights
