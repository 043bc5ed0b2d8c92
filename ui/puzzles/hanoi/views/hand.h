#pragma once

#include "ui/puzzles/hanoi/paint/disk_painter.h"
#include "ui/view/input.h"

namespace triptych::ui::hanoi {

/// Reads drags, clicks and keys into moves: it picks a top disk up and puts it down. It applies nothing.
class Hand {
public:
    struct Gesture {
        bool used = false;
        /// What the person tried, legal or not. Reaching for an empty peg is a move from it.
        std::optional<Move> move{};
        /// Where the disk's centre was when they let go of it, if they dragged it.
        std::optional<QPointF> released{};
    };

    [[nodiscard]] Gesture handle(const Pointer& pointer, const PegLayout& layout, const Position& position);
    [[nodiscard]] Gesture handle(const Key& key, const Position& position);
    void letGo();

    /// A disk is held only for as long as the position stays as it was.
    [[nodiscard]] bool holdsDiskIn(const Position& position) const {
        return m_from && position == m_position;
    }
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const PegLayout& layout,
                                           const Position& position) const;
    [[nodiscard]] std::optional<QRectF> keyboardFocus(const PegLayout& layout) const;

    /// The position with the held disk raised, and where it may and may not go.
    void paintHolding(const DiskPainter& disks, const std::vector<Colour>& colours) const;
    void paintCursor(const DiskPainter& disks) const;

private:
    [[nodiscard]] Gesture press(QPointF point, const PegLayout& layout, const Position& position);
    [[nodiscard]] Gesture putBack(const Position& position);
    [[nodiscard]] Gesture choose(Peg peg, const Position& position);

    Position m_position;
    std::optional<Peg> m_from;
    std::optional<Peg> m_cursor;
    QPointF m_pressedAt;
    std::optional<QPointF> m_draggedTo;
};

} // namespace triptych::ui::hanoi
