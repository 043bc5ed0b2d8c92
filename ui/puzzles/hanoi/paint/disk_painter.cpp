#include "ui/puzzles/hanoi/paint/disk_painter.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace triptych::ui::hanoi {
namespace {

constexpr double thinnestOutlined = 3;
constexpr double thinnestWithSymbol = 10;

/// From over one peg's tip to over another's.
QPainterPath arcOf(const PegLayout& layout, Move move) {
    const double lean = layout.pitch() * (move.to > move.from ? 0.04 : -0.04);
    const auto over = [&](Peg peg) {
        return QPointF(layout.foot(peg).x(), layout.rod(peg).top() - layout.pitch() * 0.03);
    };
    const QPointF from = over(move.from) + QPointF(lean, 0);
    const QPointF to = over(move.to) - QPointF(lean, 0);
    const double headroom = layout.rod(0).top() - layout.column(0).top();
    const double rise =
        std::min(headroom, layout.pitch() * 0.3) * (std::abs(move.to - move.from) == 2 ? 1.3 : 1);
    QPainterPath arc(from);
    arc.quadTo({(from.x() + to.x()) / 2, std::min(from.y(), to.y()) - rise}, to);
    return arc;
}

} // namespace

DiskPainter::DiskPainter(QPainter& painter, const Canvas& canvas, const PegLayout& layout,
                         const std::vector<Colour>& colours, Stamps& stamps)
    : m_painter(painter),
      m_canvas(canvas),
      m_layout(layout),
      m_colours(colours),
      m_stamps(stamps),
      m_classic(isClassic(colours)) {}

void DiskPainter::drawDisk(int disk, const QRectF& place) const {
    if (!place.intersects(m_canvas.visible)) {
        return;
    }
    if (place.height() < thinnestOutlined) {
        // Each stripe reaches under the next, or the peg would show through their antialiased edges.
        m_painter.fillRect(place.adjusted(0, -1, 0, 0),
                           mixed(strokeOf(m_colours[disk], theme()), Qt::black, disk % 2 * 0.15));
        return;
    }
    const auto draw = [&](QPainter& painter, const QRectF& box) {
        drawDiskBody(painter, box, m_colours[disk], theme());
        drawBadge(painter, disk, box, inkOn(fillOf(m_colours[disk], theme())));
    };
    // A stamp snaps to whole pixels, which would stack the disks of a scaled export unevenly.
    if (!m_canvas.interactive) {
        draw(m_painter, place);
        return;
    }
    const int key = static_cast<int>(m_canvas.type().caption()) << 16 |
                    static_cast<int>(m_colours[disk]) << 8 | disk << 1 | (m_classic ? 1 : 0);
    m_stamps.draw(m_painter, m_canvas, place, key, draw);
}

void DiskPainter::drawBadge(QPainter& painter, int disk, const QRectF& place, const QColor& ink) const {
    const bool numbered = holdsNumber(disk, place);
    if (!numbered && (m_classic || place.height() < thinnestWithSymbol)) {
        return;
    }
    const double aspect = numbered ? badgeAspectOf(disk) : 1;
    const double roomy = std::min(place.height() * (numbered ? 0.52 : 0.75), place.width() * 0.8 / aspect);
    const double side = numbered ? std::max(std::floor(roomy), m_canvas.type().caption()) : roomy;
    QRectF badge = boxAround(place.center() - QPointF(0, place.height() * 0.02), side * aspect, side);
    if (!m_classic) {
        const double symbol = numbered ? std::min(side * 0.9, place.height() * 0.66) : side;
        drawRuleSymbol(painter, {badge.right() - symbol, badge.top(), symbol, side}, m_colours[disk], ink);
        badge.setRight(badge.right() - symbol * 1.15);
    }
    if (numbered) {
        drawFitting(painter, badge, {QString::number(disk + 1)}, inBold(side, ink));
    }
}

double DiskPainter::badgeAspectOf(int disk) const {
    return (disk < 9 ? 0.9 : 1.55) + (m_classic ? 0 : 1.05);
}

bool DiskPainter::holdsNumber(int disk, const QRectF& place) const {
    const double smallest = m_canvas.type().caption();
    return place.height() >= smallest && place.width() >= smallest * (badgeAspectOf(disk) + 0.2);
}

void DiskPainter::drawPosition(const Position& position, std::optional<int> except) const {
    std::array<int, pegCount> heights{};
    std::array<std::pair<int, QRectF>, pegCount> tops{};
    for (int disk = static_cast<int>(position.size()) - 1; disk >= 0; --disk) {
        const int level = heights[position[disk]]++;
        if (disk != except) {
            tops[position[disk]] = {disk, m_layout.diskOn(position[disk], level, disk)};
            drawDisk(disk, tops[position[disk]].second);
        }
    }
    for (const auto& [disk, place] : tops) {
        // Under a lifted disk, the tag would be taken for that disk's.
        if (!except || position[disk] != position[*except]) {
            drawTag(disk, place);
        }
    }
}

void DiskPainter::drawLifted(int disk, const QRectF& place) const {
    drawDisk(disk, place);
    drawTag(disk, place);
}

void DiskPainter::drawTag(int disk, const QRectF& place) const {
    const double unit = m_canvas.type().caption();
    const QSizeF size = QSizeF(badgeAspectOf(disk) + 0.25, 1.3) * unit;
    if (place.isEmpty() || holdsNumber(disk, place) || size.width() > m_layout.pitch() / 2) {
        return;
    }
    // It stands beside a narrow disk, and over a wide one, so as to keep to its own peg.
    const double leader = unit * 0.6;
    const double furthest = place.center().x() + m_layout.pitch() * 0.58 - size.width() - leader;
    const QPointF anchor(std::min(place.right(), furthest), place.top());
    const double rise = unit * (anchor.x() < place.right() ? 0.9 : 0.3);
    const QPointF end(anchor.x() + leader, std::max(anchor.y() - rise, m_canvas.area.top() + unit / 2));
    drawLine(m_painter, anchor, end, {theme().mutedText, unit / 12});
    drawBadge(m_painter, disk, {end - QPointF(0, size.height() / 2), size}, theme().text);
}

void DiskPainter::drawFlight(const Position& before, Move move, double fraction,
                             std::optional<QPointF> released) const {
    const Stacks stacks(before);
    const int disk = *stacks.top(move.from);
    drawPosition(before, disk);
    markLanding(m_layout.diskOn(move.to, stacks.height(move.to), disk), faded(theme().mutedText, 0.6));
    drawLifted(disk, m_layout.diskInFlight(before, move, fraction, released));
}

void DiskPainter::drawRefusal(const Position& position, Move move) const {
    drawPosition(position);
    const auto disk = Stacks(position).top(move.from);
    if (disk) {
        markDisk(m_layout.diskIn(position, *disk), theme().bad);
    }
    if (!disk || move.from == move.to) {
        markForbidden(move.from);
        return;
    }
    markForbidden(move);
}

void DiskPainter::markMove(Move move, const QColor& colour, Qt::PenStyle style) const {
    const QPainterPath arc = arcOf(m_layout, move);
    const double head = markWidth() * 4.6;
    const double shaftEnd = std::max(0.0, 1 - head * 0.85 / std::max(arc.length(), 1.0));
    QPolygonF shaft;
    for (int piece = 0; piece <= 20; ++piece) {
        shaft << arc.pointAtPercent(shaftEnd * piece / 20);
    }
    m_painter.setPen(flatPen(colour, markWidth() * 1.2, style));
    m_painter.drawPolyline(shaft);
    drawArrowHead(m_painter, shaft.back(), arc.currentPosition(), head, colour);
}

void DiskPainter::markPlannedMove(const Position& before, Move move, const QColor& colour,
                                  Qt::PenStyle style) const {
    const Stacks stacks(before);
    const int disk = *stacks.top(move.from);
    markDisk(m_layout.diskIn(before, disk), colour);
    markMove(move, colour, style);
    markLanding(m_layout.diskOn(move.to, stacks.height(move.to), disk), colour);
}

void DiskPainter::markDisk(const QRectF& place, const QColor& colour) const {
    const double width = std::min(markWidth(), std::max(1.5, place.height() / 4));
    const double out = width * 0.3;
    drawBox(m_painter, grown(place, out), roundingOf(place) + out, {}, colour, width);
}

void DiskPainter::markLanding(const QRectF& place, const QColor& colour) const {
    m_painter.setPen(
        QPen(colour, std::min(markWidth() * 0.8, std::max(1.0, place.height() / 5)), Qt::DashLine));
    m_painter.setBrush(faded(colour, 0.16));
    m_painter.drawRoundedRect(place, roundingOf(place), roundingOf(place));
}

void DiskPainter::markForbidden(Move move) const {
    markMove(move, theme().bad);
    drawForbiddenSign(m_painter, arcOf(m_layout, move).pointAtPercent(0.5), markWidth() * 4.4, theme());
}

void DiskPainter::markForbidden(Peg peg) const {
    const double radius = markWidth() * 4.4;
    drawForbiddenSign(m_painter, {m_layout.foot(peg).x(), m_layout.rod(peg).top() - radius * 1.3}, radius,
                      theme());
}

void DiskPainter::markTower(const Position& position, int disks, const QColor& colour,
                            Qt::PenStyle style) const {
    const double margin = markWidth() * 1.2;
    const Stacks stacks(position);
    m_painter.setPen(flatPen(colour, markWidth() * 0.9, style));
    m_painter.setBrush(Qt::NoBrush);
    for (const Peg peg : allPegs) {
        QRectF bounds;
        int level = stacks.height(peg);
        for (int disk = 0; disk < disks; ++disk) {
            if (position[disk] == peg) {
                bounds |= m_layout.diskOn(peg, --level, disk);
            }
        }
        if (!bounds.isNull()) {
            m_painter.drawRoundedRect(bounds.adjusted(-margin, -margin, margin, 0), margin * 2, margin * 2);
        }
    }
}

double DiskPainter::markWidth() const {
    return std::clamp(m_layout.pitch() / 70, 2.0, 6.0);
}

} // namespace triptych::ui::hanoi
