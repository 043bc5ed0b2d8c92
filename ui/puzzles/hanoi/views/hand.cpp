#include "ui/puzzles/hanoi/views/hand.h"

#include "ui/paint/shapes.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

/// A click may wobble this far without becoming a drag.
constexpr double clickSlack = 8;

} // namespace

Hand::Gesture Hand::handle(const Pointer& pointer, const PegLayout& layout, const Position& position) {
    if (pointer.isPress()) {
        return pointer.button == Qt::LeftButton ? press(pointer.position, layout, position)
                                                : putBack(position);
    }
    if (!holdsDiskIn(position)) {
        return {};
    }
    if (pointer.isDrag()) {
        if (m_draggedTo || (pointer.position - m_pressedAt).manhattanLength() > clickSlack) {
            m_draggedTo = pointer.position;
        }
        return {true};
    }
    if (pointer.isRelease() && m_draggedTo) {
        Gesture gesture = choose(layout.nearestPeg(pointer.position), position);
        gesture.released = pointer.position;
        return gesture;
    }
    return {};
}

Hand::Gesture Hand::handle(const Key& key, const Position& position) {
    if (key.code >= Qt::Key_1 && key.code <= Qt::Key_3) {
        const auto peg = static_cast<Peg>(key.code - Qt::Key_1);
        m_cursor = m_cursor ? std::optional(peg) : std::nullopt;
        return choose(peg, position);
    }
    if (const auto arrow = key.arrow(); arrow && arrow->column != 0) {
        const Peg first = holdsDiskIn(position) ? *m_from : position.front();
        m_cursor = static_cast<Peg>(std::clamp(m_cursor.value_or(first) + arrow->column, 0, pegCount - 1));
        return {true};
    }
    // Until the cursor shows, Space is the transport's.
    if (key.confirms() && (m_cursor || key.code != Qt::Key_Space)) {
        m_cursor = m_cursor.value_or(position.front());
        return choose(*m_cursor, position);
    }
    return key.code == Qt::Key_Escape && holdsDiskIn(position) ? putBack(position) : Gesture();
}

void Hand::letGo() {
    m_from.reset();
    m_draggedTo.reset();
}

Qt::CursorShape Hand::cursorAt(QPointF point, const PegLayout& layout, const Position& position) const {
    const auto peg = layout.pegAt(point);
    if (holdsDiskIn(position)) {
        return m_draggedTo ? Qt::ClosedHandCursor : Qt::PointingHandCursor;
    }
    return peg && Stacks(position).top(*peg) ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

std::optional<QRectF> Hand::keyboardFocus(const PegLayout& layout) const {
    return m_cursor ? std::optional(layout.column(*m_cursor)) : std::nullopt;
}

void Hand::paintHolding(const DiskPainter& disks, const std::vector<Colour>& colours) const {
    const PegLayout& layout = disks.layout();
    const Theme& theme = disks.theme();
    const Stacks stacks(m_position);
    const int disk = *stacks.top(*m_from);
    disks.drawPosition(m_position, disk);
    for (const Peg peg : allPegs) {
        if (!stacks.brokenRule(colours, {*m_from, peg})) {
            disks.markLanding(layout.diskOn(peg, stacks.height(peg), disk), theme.good);
        } else if (peg != *m_from) {
            disks.markForbidden(peg);
        }
    }
    QRectF place = layout.diskOver(*m_from, disk);
    place.moveCenter(m_draggedTo.value_or(place.center()));
    disks.drawLifted(disk, place);
    disks.markDisk(place, theme.accent);
}

void Hand::paintCursor(const DiskPainter& disks) const {
    if (const auto focus = keyboardFocus(disks.layout())) {
        drawKeyboardCursor(disks.painter(), disks.canvas(), *focus);
    }
}

Hand::Gesture Hand::press(QPointF point, const PegLayout& layout, const Position& position) {
    m_cursor.reset();
    m_pressedAt = point;
    const auto peg = layout.pegAt(point);
    return peg ? choose(*peg, position) : putBack(position);
}

Hand::Gesture Hand::putBack(const Position& position) {
    const bool held = holdsDiskIn(position);
    letGo();
    return {held};
}

Hand::Gesture Hand::choose(Peg peg, const Position& position) {
    const std::optional<Peg> from = holdsDiskIn(position) ? m_from : std::nullopt;
    letGo();
    if (from) {
        return {true, peg == *from ? std::nullopt : std::optional(Move{*from, peg})};
    }
    if (!Stacks(position).top(peg)) {
        return {true, Move{peg, position.front()}};
    }
    m_from = peg;
    m_position = position;
    return {true};
}

} // namespace triptych::ui::hanoi
