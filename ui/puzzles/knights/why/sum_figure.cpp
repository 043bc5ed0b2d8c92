#include "ui/puzzles/knights/why/sum_figure.h"

#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/paint/board_layout.h"
#include "ui/puzzles/knights/paint/colours.h"
#include "ui/puzzles/knights/paint/pieces.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {

SumFigure::SumFigure(const Position& start, Cell meeting, const Gathering* gathering, Riding riding)
    : m_meeting(meeting) {
    const DistanceTable toMeeting = jumpsFrom(start.size, meeting);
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

void SumFigure::paint(QPainter& painter, const Canvas& canvas) const {
    CardWriter card(painter, canvas);
    const int itemRows = std::max(card.rowsLeft() - 4, 4);
    const int kingRows =
        std::min<int>(std::ssize(m_kingsWays), std::max<int>(itemRows / 2, itemRows - std::ssize(m_jumps)));
    const bool meets = !m_kingsWays.empty();
    const int king = meets ? m_kingsWays.front().moves : 0;

    card.heading(tr("Jumps to %1").arg(nameOf(m_meeting)), meets ? formatCount(m_total - king) : QString());
    paintItems(painter, canvas, card, m_jumps, itemRows - kingRows);
    if (!meets) {
        return;
    }
    card.gap();
    card.heading(tr("The king adds"), formatCount(king));
    card.highlight();
    paintItems(painter, canvas, card, m_kingsWays, kingRows);
    card.rule();
    card.heading(tr("Total"), formatCount(m_total));
}

void SumFigure::paintItems(QPainter& painter, const Canvas& canvas, CardWriter& card,
                           const std::vector<Item>& items, int rows) const {
    const auto count = static_cast<int>(items.size());
    const int shown = count > rows ? rows - 1 : count;
    for (int index = 0; index < shown && card.rowsLeft() > 0; ++index) {
        const Item& item = items[index];
        const QString name =
            &items == &m_kingsWays ? tr("riding %1").arg(nameOf(item.square)) : nameOf(item.square);
        const bool reaches = item.moves != noTotal;
        paintIcon(painter, canvas, card.iconBox(), item);
        card.item(item.knight ? name : tr("on foot"), reaches ? formatCount(item.moves) : tr("never"),
                  reaches ? canvas.theme.text : canvas.theme.bad, true);
    }
    if (shown < count) {
        card.item(tr("%1 more").arg(formatCount(count - shown)), {}, canvas.theme.mutedText);
    }
}

void SumFigure::paintIcon(QPainter& painter, const Canvas& canvas, const QRectF& room,
                          const Item& item) const {
    const BoardColours colours = boardColours(canvas.theme);
    const QColor knight =
        isCrowd(m_jumps.size()) ? colours.crowd : knightColour(item.knight.value_or(0), canvas.theme);
    const auto draw = [&](QPainter& stamp, const QRectF& box) {
        if (item.knight) {
            drawKnight(stamp, box, knight, colours.outline);
        } else {
            drawKing(stamp, box, colours.king, colours.outline);
        }
    };
    m_stamps.draw(painter, canvas, room, item.knight ? knight.rgb() : 0, draw);
}

} // namespace triptych::ui::knights
