#include "core/knights/position.h"

namespace triptych::knights {
namespace {

void addJumps(std::vector<Move>& moves, const Position& position, Gait gait, int knight) {
    const Cell from = position.knights[knight];
    for (const Cell jump : jumps) {
        if (position.size.contains(from + jump)) {
            moves.push_back({gait, knight, from, from + jump});
        }
    }
}

std::optional<Refusal> refusalOfWalk(const Position& position, const Move& move) {
    if (move.from != position.king) {
        return Refusal::NoSuchPiece;
    }
    if (position.carrier) {
        return Refusal::KingNeverDismounts;
    }
    if (walkingDistance(move.from, move.to) != 1) {
        return Refusal::NotAKingStep;
    }
    return std::nullopt;
}

std::optional<Refusal> refusalOfJump(const Position& position, const Move& move) {
    if (move.knight < 0 || move.knight >= std::ssize(position.knights) ||
        position.knights[move.knight] != move.from) {
        return Refusal::NoSuchPiece;
    }
    if (std::ranges::find(jumps, move.to - move.from) == jumps.end()) {
        return Refusal::NotAKnightJump;
    }
    if (move.gait == Gait::Jump) {
        return position.carrier == move.knight ? std::optional(Refusal::KingNeverDismounts) : std::nullopt;
    }
    if (position.carrier && position.carrier != move.knight) {
        return Refusal::KingNeverChangesKnights;
    }
    if (position.king != move.from) {
        return Refusal::KingIsElsewhere;
    }
    return std::nullopt;
}

} // namespace

Position startOf(const Puzzle& puzzle) {
    return {puzzle.size, puzzle.king, puzzle.knights};
}

bool isGathered(const Position& position) {
    return std::ranges::all_of(position.knights, [&](Cell knight) { return knight == position.king; });
}

Occupants occupantsOf(const Position& position, Cell square) {
    Occupants occupants{.king = position.king == square};
    for (int knight = 0; knight < std::ssize(position.knights); ++knight) {
        if (position.knights[knight] == square) {
            ++occupants.knights;
            occupants.top = knight;
        }
    }
    if (occupants.king && position.carrier) {
        occupants.mounted = true;
        occupants.top = *position.carrier;
    }
    return occupants;
}

std::optional<Refusal> refusalOf(const Position& position, const Move& move) {
    if (!position.size.contains(move.to)) {
        return Refusal::OffBoard;
    }
    return move.gait == Gait::Walk ? refusalOfWalk(position, move) : refusalOfJump(position, move);
}

std::vector<Move> kingMoves(const Position& position) {
    if (position.carrier) {
        return knightMoves(position, *position.carrier);
    }
    std::vector<Move> moves;
    for (const Cell step : kingSteps) {
        if (position.size.contains(position.king + step)) {
            moves.push_back({Gait::Walk, 0, position.king, position.king + step});
        }
    }
    if (const Occupants here = occupantsOf(position, position.king); here.knights > 0) {
        addJumps(moves, position, Gait::Ride, here.top);
    }
    return moves;
}

std::vector<Move> knightMoves(const Position& position, int knight) {
    std::vector<Move> moves;
    addJumps(moves, position, position.carrier == knight ? Gait::Ride : Gait::Jump, knight);
    return moves;
}

void apply(Position& position, const Move& move) {
    if (move.gait != Gait::Jump) {
        position.king = move.to;
    }
    if (move.gait != Gait::Walk) {
        position.knights[move.knight] = move.to;
    }
    if (move.gait == Gait::Ride) {
        position.carrier = move.knight;
    }
}

} // namespace triptych::knights
