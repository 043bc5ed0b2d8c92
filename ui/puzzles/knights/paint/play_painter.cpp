#include "ui/puzzles/knights/paint/play_painter.h"

#include "ui/paint/motion.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/routes.h"

#include <cmath>
#include <numbers>

namespace triptych::ui::knights {
namespace {

QRectF boxBetween(const QRectF& from, const QRectF& to, double fraction) {
    return {between(from.topLeft(), to.topLeft(), fraction),
            between(from.bottomRight(), to.bottomRight(), fraction)};
}

Seats seatsBetween(const Seats& from, const Seats& to, double fraction) {
    return {boxBetween(from.king, to.king, fraction), boxBetween(from.knight, to.knight, fraction)};
}

/// A few pieces stand on their routes. A crowd would hide a route, so there it goes on top.
template <typename PaintRoutes>
void paintPiecesAndRoutes(const BoardPainter& board, const Position& position, std::span<const Cell> hidden,
                          const Gathering* gathering, PaintRoutes paintRoutes) {
    if (!board.layout().isCrowded()) {
        if (gathering) {
            paintGoals(board, *gathering);
        }
        paintRoutes();
        if (gathering && !occupantsOf(position, gathering->meeting).any()) {
            paintMeetingPin(board, gathering->meeting);
        }
        board.paintPieces(position, hidden);
        return;
    }
    board.paintPieces(position, hidden, [&] {
        paintRoutes();
        if (gathering) {
            paintRimmedFrame(board, gathering->meeting, board.colours().meeting);
        }
    });
}

/// In a crowd, the knight whose turn it is stands large on a disc of its own, so that the eye can follow it.
void paintSpotlight(const BoardPainter& board, QPointF centre) {
    const QRectF box = squareAround(centre, board.layout().visibleBox({}).width());
    const QColor colour = knightColour(0, board.theme());
    drawBox(board.painter(), scaled(box, 1.35), box.width(), board.theme().surface, colour,
            board.lineWidth());
    board.paintKnight(scaled(box, 1.05), colour);
}

/// The piece in the air grows as it rises.
void paintMover(const BoardPainter& board, const Move& move, Seats seats, double travel) {
    const BoardLayout& layout = board.layout();
    const QPointF centre = Flight(layout, move.from, move.to).at(travel);
    const QPointF bow = centre - between(layout.centreOf(move.from), layout.centreOf(move.to), travel);
    const double growth =
        move.gait == Gait::Walk ? 1 : std::lerp(1, 1.2, std::sin(travel * std::numbers::pi));
    for (QRectF* box : {&seats.king, &seats.knight}) {
        *box = {centre + (box->topLeft() + bow - centre) * growth, box->size() * growth};
    }
    if (move.gait != Gait::Jump) {
        board.paintKing(seats.king);
    }
    if (move.gait != Gait::Walk) {
        board.paintKnight(seats.knight, board.colourOfRoute(move.knight));
    }
}

/// The board, with the squares that each of the two knights can reach: they have none in common.
void paintObstacle(const BoardPainter& board, const Position& position, const Obstacle& obstacle) {
    board.paintSquares();
    for (const Cell knight : {obstacle.knight, obstacle.other}) {
        const QColor colour = board.colourOfKnight(occupantsOf(position, knight).top);
        const DistanceTable reach = jumpsFrom(position.size, knight);
        // One knight's squares get discs and the other's tiles, so that colour is not the only cue.
        const double radius = knight == obstacle.knight ? board.side() : 0;
        board.layout().forCellsIn(board.canvas().visible, [&](Cell square) {
            if (reach.reaches(square) && square != knight) {
                const QRectF mark = scaled(board.layout().rectOf(square), 0.3);
                board.fill(square, faded(colour, 0.2));
                drawBox(board.painter(), mark, radius, colour);
            }
        });
        paintFrame(board, knight, board.theme().bad);
    }
    board.paintPieces(position);
}

} // namespace

void paintPlaySettled(const BoardPainter& board, const Timeline& timeline, const Gathering* gathering,
                      int step) {
    board.paintSquares();
    const Leg* last = step > 0 ? &timeline.legAt(step - 1) : nullptr;
    const Leg* next = step < timeline.length() ? &timeline.legAt(step) : nullptr;
    if (last) {
        board.fill(timeline.moveAt(step - 1).from, board.colours().lastMove);
        board.fill(timeline.moveAt(step - 1).to, board.colours().lastMove);
    }
    std::vector<Cell> hidden;
    if (next) {
        hidden = {timeline.moveAt(step).from, timeline.moveAt(step).to};
    }
    const Position position = timeline.stateAt(step);
    if (!gathering && step > 0 && isGathered(position)) {
        paintMeetingSquare(board, position.king);
    }
    paintPiecesAndRoutes(board, position, hidden, gathering, [&] {
        for (const Leg& leg : timeline.legs()) {
            if (!board.layout().isCrowded() || &leg == last || &leg == next) {
                paintLeg(board, leg, step);
            }
        }
    });
}

std::optional<QRectF> areaChangedAfter(const BoardLayout& layout, const Timeline& timeline, int step) {
    if (!layout.isCrowded() || step + 1 >= timeline.length()) {
        return std::nullopt;
    }
    // A crowded board shows only the legs of the last move and the next. Arcs and counts overhang their
    // squares.
    QRectF area;
    for (int move = std::max(step - 1, 0); move <= step + 1; ++move) {
        for (const Cell square : timeline.legAt(move).route) {
            area |= scaled(layout.visibleBox(square), 4);
        }
    }
    return area;
}

void paintPlayMoving(const BoardPainter& board, const Timeline& timeline, Moment moment) {
    const auto step = static_cast<int>(moment.step);
    if (step >= timeline.length()) {
        return;
    }
    const BoardLayout& layout = board.layout();
    const Move move = timeline.moveAt(step);
    Position position = timeline.stateAt(step);
    const Occupants leaving = occupantsOf(position, move.from);
    const Occupants waiting = occupantsOf(position, move.to);
    apply(position, move);
    const Occupants left = occupantsOf(position, move.from);
    const Occupants arrived = occupantsOf(position, move.to);

    // Before their first jump together, the king climbs up.
    const double mounting = move.gait == Gait::Ride && !leaving.mounted ? 0.3 : 0;
    const double travel = eased(phase(moment.fraction, mounting, 1));
    const bool underWay = moment.fraction > 0;
    if (travel > 0) {
        paintTrail(board, move, travel);
    }
    const Seats start = layout.seatsOn(move.from, leaving);
    const Seats end = layout.seatsOn(move.to, arrived);
    board.paintOccupants(seatsBetween(layout.seatsOn(move.to, waiting), end, phase(travel, 0.6, 1)), waiting);
    board.paintOccupants(seatsBetween(start, layout.seatsOn(move.from, left), phase(travel, 0, 0.4)),
                         underWay ? left : leaving);
    const bool spotlit = layout.isCrowded() && move.gait == Gait::Jump;
    if (underWay && !spotlit) {
        const Seats ready = mounting > 0 ? seatsBetween(start, layout.seatsOn(move.from, arrived),
                                                        eased(phase(moment.fraction, 0, mounting)))
                                         : start;
        paintMover(board, move, seatsBetween(ready, end, travel), travel);
    }
    board.paintCount(move.from, (underWay ? left : leaving).knights);
    board.paintCount(move.to, waiting.knights);
    // At rest, only a knight that is part of the way along its route is picked out.
    if (spotlit && (underWay || timeline.legAt(step).firstStep < step)) {
        paintSpotlight(board, Flight(layout, move.from, move.to).at(travel));
    }
}

void paintOutcome(const BoardPainter& board, const Timeline& timeline, const Solution& solution) {
    if (solution.obstacle) {
        paintObstacle(board, timeline.start(), *solution.obstacle);
        return;
    }
    const Gathering* gathering = solution.gathering ? &*solution.gathering : nullptr;
    board.paintSquares();
    paintPiecesAndRoutes(board, timeline.start(), {}, gathering, [&] {
        for (const Leg& leg : timeline.legs()) {
            const bool servesKing = leg.gait == Gait::Walk ||
                                    (gathering && gathering->ride && gathering->ride->carrier == leg.knight);
            if (!board.layout().isCrowded() || servesKing) {
                paintLeg(board, leg, timeline.length());
            }
        }
    });
}

} // namespace triptych::ui::knights
