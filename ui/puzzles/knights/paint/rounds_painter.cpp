#include "ui/puzzles/knights/paint/rounds_painter.h"

#include "ui/paint/motion.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/routes.h"

#include <bit>
#include <map>

namespace triptych::ui::knights {
namespace {

QPointF shiftOf(const BoardLayout& layout, const Move& move, double travel) {
    return Flight(layout, move.from, move.to).at(travel) - layout.centreOf(move.from);
}

/// Knights that share a square also share their next jump, so a stack is painted once: the larger, the deeper
/// its colour.
void paintCrowd(const BoardPainter& board, const Position& position, const std::vector<Move>& moves,
                double travel) {
    const GridSize size = position.size;
    std::vector<int> stacks(size.area());
    for (const Cell knight : position.knights) {
        ++stacks[size.indexOf(knight)];
    }
    for (const Move& move : moves) {
        if (move.gait != Gait::Jump) {
            continue;
        }
        if (const int stack = std::exchange(stacks[size.indexOf(move.from)], 0); stack > 0) {
            const auto depth = static_cast<double>(std::bit_width(static_cast<unsigned>(stack)) - 1);
            board.paintKnight(
                board.layout().rectOf(move.from).translated(shiftOf(board.layout(), move, travel)),
                mixed(board.colours().crowd, knightColour(0, board.theme()), depth / 3));
        }
    }
}

} // namespace

void paintRoundsSettled(const BoardPainter& board, const Rounds& rounds, const Gathering& gathering,
                        int round) {
    board.paintSquares();
    paintGoals(board, gathering);
    for (const Leg& leg : rounds.legs()) {
        if (!board.layout().isCrowded() || leg.gait != Gait::Jump) {
            paintLeg(board, leg, round);
        }
    }
    if (!occupantsOf(rounds.stateAt(round), gathering.meeting).any()) {
        paintMeetingPin(board, gathering.meeting);
    }
}

void paintRoundsMoving(const BoardPainter& board, const Rounds& rounds, Moment moment) {
    const BoardLayout& layout = board.layout();
    const Position position = rounds.stateAt(static_cast<int>(moment.step));
    if (moment.fraction == 0 && !layout.isCrowded()) {
        board.paintPieces(position);
        return;
    }
    const double travel = eased(moment.fraction);
    std::vector<Move> moves = rounds.movesAt(static_cast<int>(moment.step));
    // Those that have arrived, or that wait for each other on the pickup square.
    std::vector<bool> travels(position.knights.size());
    bool kingTravels = false;
    for (const Move& move : moves) {
        kingTravels = kingTravels || move.gait != Gait::Jump;
        if (move.gait != Gait::Walk) {
            travels[move.knight] = true;
        }
    }
    if (layout.isCrowded()) {
        paintCrowd(board, position, moves, travel);
        std::erase_if(moves, [](const Move& move) { return move.gait == Gait::Jump; });
    }
    std::map<Cell, Occupants> standing;
    for (int knight = 0; knight < std::ssize(travels); ++knight) {
        if (!travels[knight]) {
            Occupants& occupants = standing[position.knights[knight]];
            ++occupants.knights;
            occupants.top = knight;
        }
    }
    if (!kingTravels) {
        standing[position.king].king = true;
        standing[position.king].mounted = position.carrier.has_value();
    }
    for (const Move& move : moves) {
        paintTrail(board, move, travel);
    }
    for (const auto& [square, occupants] : standing) {
        board.paintOccupants(layout.seatsOn(square, occupants), occupants);
        board.paintCount(square, occupants.knights);
    }
    for (const Move& move : moves) {
        const Occupants load{move.gait == Gait::Walk ? 0 : 1, move.knight, move.gait != Gait::Jump,
                             move.gait == Gait::Ride};
        board.paintOccupants(layout.seatsOn(move.from, load).translated(shiftOf(layout, move, travel)), load);
    }
}

} // namespace triptych::ui::knights
