#include "ui/puzzles/hanoi/paint/peg_layout.h"

#include "ui/paint/motion.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace triptych::ui::hanoi {

PegLayout::PegLayout(const QRectF& room, double textSize, int disks, PegShape shape)
    : m_shape(shape), m_disks(disks) {
    const bool triangle = shape == PegShape::Triangle;
    const double height = std::max(room.height(), 1.0);
    m_pitch = std::clamp(room.width() / (triangle ? 3.4 : 3.06), 1.0, std::max(height * 1.1, 1.0));
    m_plateHeight = std::min(textSize * 1.45, height * 0.3);
    if (triangle) {
        m_depth = std::min(m_pitch * 0.62, height * 0.24);
    }
    m_baseHeight = triangle ? m_depth * 0.72 : std::min(m_pitch * 0.07, height * 0.04);
    const double below =
        triangle ? std::max(m_baseHeight, m_plateHeight * 1.3) : m_baseHeight + m_plateHeight * 1.3;

    // Above the rods there is room for a disk in flight, and for the arrow that marks the last move.
    const double upright = height - m_depth - below;
    const double leastHeadroom = std::min(m_pitch * 0.24, upright * 0.2);
    const double levels = std::max(disks, 2) + 0.35;
    m_thickness = std::min({m_pitch * 0.27, upright / (levels + 1.5), (upright - leastHeadroom) / levels});
    // Whole pixels keep a tall stack even.
    m_thickness = m_thickness < 4 ? m_thickness : std::floor(m_thickness);
    m_headroom = std::max(leastHeadroom, m_thickness * 1.5);
    m_rodHeight = std::clamp(upright - m_headroom, 0.0, std::max(m_thickness * levels, m_pitch * 1.3));

    const double spare = upright - m_headroom - m_rodHeight;
    m_origin = {room.center().x(), std::round(room.top() + height - below - spare / 2)};
}

QRectF PegLayout::base() const {
    if (m_shape == PegShape::Row) {
        return {m_origin.x() - m_pitch * 1.53, m_origin.y(), m_pitch * 3.06, m_baseHeight};
    }
    const double rim = m_depth * 0.3;
    return ring().adjusted(-m_pitch * 0.54, -rim, m_pitch * 0.54, rim);
}

QRectF PegLayout::ring() const {
    const QSizeF radius(m_pitch * 2 / std::numbers::sqrt3, m_depth * 2 / 3);
    return {QPointF(m_origin.x() - radius.width(), m_origin.y() - m_depth), radius * 2};
}

QPointF PegLayout::foot(Peg peg) const {
    return m_origin + QPointF((peg - 1) * m_pitch, peg == 1 ? -m_depth : 0);
}

QRectF PegLayout::rod(Peg peg) const {
    const double width = m_pitch * 0.05;
    return {foot(peg) - QPointF(width / 2, m_rodHeight), QSizeF(width, m_rodHeight)};
}

QRectF PegLayout::nameplate(Peg peg) const {
    const double drop = (m_shape == PegShape::Row ? m_baseHeight : 0) + m_plateHeight * 0.27;
    return {foot(peg) + QPointF(-m_pitch * 0.47, drop), QSizeF(m_pitch * 0.94, m_plateHeight)};
}

QRectF PegLayout::column(Peg peg) const {
    return {QPointF(foot(peg).x() - m_pitch / 2, rod(peg).top() - m_headroom),
            QPointF(foot(peg).x() + m_pitch / 2, nameplate(peg).bottom() + m_plateHeight * 0.15)};
}

QRectF PegLayout::diskOn(Peg peg, int level, int disk) const {
    const double narrowest = std::max({0.2, 0.42 - 0.008 * m_disks, 0.66 - 0.06 * m_disks});
    const double width = m_pitch * (m_disks == 1 ? 0.7 : std::lerp(narrowest, 0.94, disk / (m_disks - 1.0)));
    return {foot(peg) - QPointF(width / 2, m_thickness * (level + 1)), QSizeF(width, m_thickness)};
}

QRectF PegLayout::diskIn(const Position& position, int disk) const {
    const auto level = std::count(position.begin() + disk + 1, position.end(), position[disk]);
    return diskOn(position[disk], static_cast<int>(level), disk);
}

QRectF PegLayout::diskOver(Peg peg, int disk) const {
    return diskOn(peg, 0, disk).translated(0, -m_rodHeight - m_thickness * 0.15);
}

QRectF PegLayout::diskInFlight(const Position& before, Move move, double fraction,
                               std::optional<QPointF> released) const {
    const Stacks stacks(before);
    const int disk = *stacks.top(move.from);
    QRectF place = diskIn(before, disk);
    const QPointF landing = diskOn(move.to, stacks.height(move.to), disk).center();
    const QPointF raised = released.value_or(diskOver(move.from, disk).center());
    const QPointF lowered = diskOver(move.to, disk).center();

    // The three motions overlap a little, which rounds the corners of the path.
    const double lift = released ? 1 : eased(phase(fraction, 0, 0.36));
    const double travel = eased(released ? phase(fraction, 0, 0.55) : phase(fraction, 0.27, 0.73));
    const double drop = eased(phase(fraction, released ? 0.45 : 0.64, 1));
    const double arc = released ? 0 : std::sin(travel * std::numbers::pi) * m_thickness * 0.3;
    place.moveCenter(between(place.center(), raised, lift) + (lowered - raised) * travel +
                     (landing - lowered) * drop - QPointF(0, arc));
    return place;
}

Peg PegLayout::nearestPeg(QPointF point) const {
    return static_cast<Peg>(std::clamp(std::round((point.x() - m_origin.x()) / m_pitch) + 1, 0.0, 2.0));
}

std::optional<Peg> PegLayout::pegAt(QPointF point) const {
    const Peg peg = nearestPeg(point);
    return column(peg).contains(point) ? std::optional(peg) : std::nullopt;
}

std::optional<int> PegLayout::diskAt(QPointF point, const Position& position) const {
    for (int disk = 0; disk < std::ssize(position); ++disk) {
        if (diskIn(position, disk).contains(point)) {
            return disk;
        }
    }
    return std::nullopt;
}

} // namespace triptych::ui::hanoi
