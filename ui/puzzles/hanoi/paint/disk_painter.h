#pragma once

#include "ui/paint/stamps.h"
#include "ui/puzzles/hanoi/paint/peg_layout.h"

class QPainter;

namespace triptych::ui::hanoi {

/// Paints one frame's disks, and the marks that go with them.
class DiskPainter {
public:
    DiskPainter(QPainter& painter, const Canvas& canvas, const PegLayout& layout,
                const std::vector<Colour>& colours, Stamps& stamps);

    [[nodiscard]] const PegLayout& layout() const { return m_layout; }
    [[nodiscard]] const Canvas& canvas() const { return m_canvas; }
    [[nodiscard]] const Theme& theme() const { return m_canvas.theme; }
    [[nodiscard]] QPainter& painter() const { return m_painter; }

    /// A disk that is in the air, or in the hand.
    void drawLifted(int disk, const QRectF& place) const;
    /// The position may hold only the smallest disks.
    void drawPosition(const Position& position, std::optional<int> except = {}) const;
    void drawFlight(const Position& before, Move move, double fraction,
                    std::optional<QPointF> released = {}) const;
    /// The position, with an illegal move crossed out.
    void drawRefusal(const Position& position, Move move) const;

    /// An arrow over the pegs.
    void markMove(Move move, const QColor& colour, Qt::PenStyle style = Qt::SolidLine) const;
    /// A legal move that is still to be made: its disk, its arrow and where the disk would land.
    void markPlannedMove(const Position& before, Move move, const QColor& colour,
                         Qt::PenStyle style = Qt::SolidLine) const;
    void markDisk(const QRectF& place, const QColor& colour) const;
    /// A dashed outline where a disk would land.
    void markLanding(const QRectF& place, const QColor& colour) const;
    /// An arrow, crossed out.
    void markForbidden(Move move) const;
    /// A cross over a peg that a disk may not go to.
    void markForbidden(Peg peg) const;
    /// An outline round the `disks` smallest disks on each peg that has some.
    void markTower(const Position& position, int disks, const QColor& colour, Qt::PenStyle style) const;

private:
    void drawDisk(int disk, const QRectF& place) const;
    /// The disk's number and symbol, as far as they fit.
    void drawBadge(QPainter& painter, int disk, const QRectF& place, const QColor& ink) const;
    /// A label with a leader, for a top disk that is too small to show its own number and rule.
    void drawTag(int disk, const QRectF& place) const;
    [[nodiscard]] double markWidth() const;
    /// The width of a disk's number and symbol, by their height.
    [[nodiscard]] double badgeAspectOf(int disk) const;
    [[nodiscard]] bool holdsNumber(int disk, const QRectF& place) const;

    QPainter& m_painter;
    const Canvas& m_canvas;
    PegLayout m_layout;
    const std::vector<Colour>& m_colours;
    Stamps& m_stamps;
    bool m_classic;
};

} // namespace triptych::ui::hanoi
