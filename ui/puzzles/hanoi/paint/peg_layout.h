#pragma once

#include "ui/paint/canvas.h"
#include "ui/puzzles/hanoi/core_names.h"

namespace triptych::ui::hanoi {

/// In the triangle, peg 2 stands further back, so that 1 → 2 → 3 is seen to run clockwise.
enum class PegShape { Row, Triangle };

/// Where the pegs and disks lie in a room. Painting and hit testing share it.
class PegLayout {
public:
    PegLayout(const QRectF& room, double textSize, int disks, PegShape shape);

    [[nodiscard]] PegShape shape() const { return m_shape; }
    /// From one peg to the next, sideways.
    [[nodiscard]] double pitch() const { return m_pitch; }
    [[nodiscard]] double thickness() const { return m_thickness; }

    /// The plank, or the bounds of the round table.
    [[nodiscard]] QRectF base() const;
    /// The bounds of the ellipse that the triangle's pegs stand on.
    [[nodiscard]] QRectF ring() const;
    [[nodiscard]] QPointF foot(Peg peg) const;
    [[nodiscard]] QRectF rod(Peg peg) const;
    [[nodiscard]] QRectF nameplate(Peg peg) const;
    /// Everything that belongs to a peg, from its nameplate up to a disk held over it.
    [[nodiscard]] QRectF column(Peg peg) const;

    /// `level` disks lie under it.
    [[nodiscard]] QRectF diskOn(Peg peg, int level, int disk) const;
    [[nodiscard]] QRectF diskIn(const Position& position, int disk) const;
    /// Just clear of the peg's tip.
    [[nodiscard]] QRectF diskOver(Peg peg, int disk) const;
    /// Lifted, carried over and dropped, as `fraction` runs from 0 to 1. A disk that a person let go of
    /// sets out from `released` instead.
    [[nodiscard]] QRectF diskInFlight(const Position& before, Move move, double fraction,
                                      std::optional<QPointF> released = {}) const;

    [[nodiscard]] Peg nearestPeg(QPointF point) const;
    [[nodiscard]] std::optional<Peg> pegAt(QPointF point) const;
    [[nodiscard]] std::optional<int> diskAt(QPointF point, const Position& position) const;

private:
    PegShape m_shape;
    int m_disks;
    double m_plateHeight;
    double m_pitch;
    /// How much higher on the screen peg 2 stands.
    double m_depth = 0;
    double m_baseHeight;
    double m_thickness;
    double m_rodHeight;
    double m_headroom;
    /// Half way between the feet of pegs 1 and 3.
    QPointF m_origin;
};

} // namespace triptych::ui::hanoi
