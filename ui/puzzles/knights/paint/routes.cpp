#include "ui/puzzles/knights/paint/routes.h"

#include "ui/paint/motion.h"
#include "ui/paint/shapes.h"

#include <QPainter>
#include <QPainterPath>

namespace triptych::ui::knights {
namespace {

/// Below this many pixels a square, dots and arrowheads would clutter a route.
constexpr double ornateSide = 20;

QColor routeColour(const BoardPainter& board, Gait gait, int knight) {
    return gait == Gait::Walk ? board.colours().kingRoute : board.colourOfRoute(knight);
}

/// Clears a lane through a crowd.
void strokeHalo(const BoardPainter& board, const QPainterPath& path) {
    if (board.layout().isCrowded()) {
        board.painter().strokePath(path,
                                   roundPen(faded(board.colours().lightSquare, 0.85), board.lineWidth() * 3));
    }
}

/// A ride is the knight's line inside a casing of the king's gold.
void strokeTravelled(const BoardPainter& board, const QPainterPath& path, Gait gait, const QColor& colour) {
    strokeHalo(board, path);
    if (gait == Gait::Ride) {
        const QColor casing =
            board.theme().monochrome ? board.colours().kingRoute.lighter() : board.colours().king;
        board.painter().strokePath(path, roundPen(casing, board.lineWidth() * 2.6));
    }
    board.painter().strokePath(path, roundPen(colour, board.lineWidth()));
}

void strokePlanned(const BoardPainter& board, const QPainterPath& path, const QColor& colour) {
    strokeHalo(board, path);
    QPen pen = flatPen(faded(colour, board.theme().highContrast ? 1 : 0.85), board.lineWidth() * 0.72);
    pen.setDashPattern({2.2, 1.8});
    board.painter().strokePath(path, pen);
}

} // namespace

Flight::Flight(const GridLayout& layout, Cell from, Cell to)
    : m_from(layout.centreOf(from)), m_to(layout.centreOf(to)), m_control(between(m_from, m_to, 0.5)) {
    if (walkingDistance(from, to) > 1) {
        const QPointF along = m_to - m_from;
        // Every jump bows upwards, but less when it goes left, so that a way back is a line of its own.
        m_control += QPointF(along.y(), -along.x()) * (along.x() > 0 ? 0.34 : -0.12);
    }
}

QPointF Flight::at(double fraction) const {
    return between(between(m_from, m_control, fraction), between(m_control, m_to, fraction), fraction);
}

void Flight::addTo(QPainterPath& path, double fraction) const {
    path.moveTo(m_from);
    path.quadTo(between(m_from, m_control, fraction), at(fraction));
}

void paintLeg(const BoardPainter& board, const Leg& leg, int step) {
    const QColor colour = routeColour(board, leg.gait, leg.knight);
    const int done = leg.movesBy(step);
    const auto flight = [&](int move) {
        return Flight(board.layout(), leg.route[move], leg.route[move + 1]);
    };
    QPainterPath travelled;
    QPainterPath planned;
    for (int move = 0; move < leg.length(); ++move) {
        flight(move).addTo(move < done ? travelled : planned);
    }
    strokePlanned(board, planned, colour);
    strokeTravelled(board, travelled, leg.gait, colour);
    if (board.side() < ornateSide) {
        return;
    }
    QPainter& painter = board.painter();
    const double width = board.lineWidth();
    for (int move = 0; move < leg.length(); ++move) {
        const bool isDone = move < done;
        if (isDone) {
            drawArrowHead(painter, flight(move).at(0.52), flight(move).at(0.62), width * 3.3, colour);
        }
        drawCircle(painter, flight(move).at(0), width * 1.25,
                   isDone ? colour : board.colourOfSquare(leg.route[move]), {colour, width * 0.55});
    }
}

void paintTrail(const BoardPainter& board, const Move& move, double fraction) {
    QPainterPath path;
    Flight(board.layout(), move.from, move.to).addTo(path, fraction);
    strokeTravelled(board, path, move.gait, routeColour(board, move.gait, move.knight));
}

void paintArrow(const BoardPainter& board, Cell from, Cell to, const QColor& colour, double fraction) {
    // It starts and stops short of the squares' centres, where pieces and numbers are.
    const Flight flight(board.layout(), from, to);
    const double gap = walkingDistance(from, to) > 1 ? 0.13 : 0.2;
    const double reach = gap + (1 - 2 * gap) * fraction;
    const double head = std::min(board.lineWidth() * 3.6, board.side() * 0.6);
    const double neck = std::max(gap, reach - head * 0.8 / QLineF(flight.at(0), flight.at(1)).length());
    constexpr int segments = 10;
    QPolygonF shaft;
    for (int segment = 0; segment <= segments; ++segment) {
        shaft << flight.at(gap + (neck - gap) * segment / segments);
    }
    // A rim lets it show on every colour of a heat map.
    const double width = std::min(board.lineWidth(), head / 2.5);
    const QPointF tip = flight.at(reach);
    board.painter().setPen(roundPen(faded(inkOn(colour), 0.85), width + 2.5));
    board.painter().drawPolyline(shaft);
    drawArrowHead(board.painter(), shaft.back(), between(shaft.back(), tip, 1 + 2.5 / head), head + 3.5,
                  faded(inkOn(colour), 0.85));
    board.painter().setPen(roundPen(colour, width));
    board.painter().drawPolyline(shaft);
    drawArrowHead(board.painter(), shaft.back(), tip, head, colour);
}

void paintArrows(const BoardPainter& board, const Route& route, const QColor& colour) {
    for (std::size_t move = 1; move < route.size(); ++move) {
        paintArrow(board, route[move - 1], route[move], colour);
    }
}

} // namespace triptych::ui::knights
