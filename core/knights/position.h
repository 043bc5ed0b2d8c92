#pragma once

#include "core/knights/puzzle.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace triptych::knights {

inline constexpr std::array<Cell, 8> jumps{
    {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}};

inline constexpr std::array<Cell, 8> kingSteps{
    {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};

/// The king's fewest steps between two squares.
[[nodiscard]] constexpr int walkingDistance(Cell from, Cell to) {
    const Cell offset = to - from;
    return std::max({offset.row, -offset.row, offset.column, -offset.column});
}

/// The pieces at some moment of play. Knights keep the puzzle's order, and may now share squares.
struct Position {
    GridSize size;
    Cell king;
    std::vector<Cell> knights;
    /// The knight that the king has mounted.
    std::optional<int> carrier{};

    friend bool operator==(const Position&, const Position&) = default;
};

[[nodiscard]] Position startOf(const Puzzle& puzzle);
[[nodiscard]] bool isGathered(const Position& position);

/// Who stands on a square.
struct Occupants {
    int knights = 0;
    /// The knight that stands for the stack: the carrier, or else the last in order.
    int top = 0;
    bool king = false;
    bool mounted = false;

    [[nodiscard]] bool any() const { return king || knights > 0; }
};

[[nodiscard]] Occupants occupantsOf(const Position& position, Cell square);

/// Mounting costs nothing, so it is no move of its own: the king mounts with his first `Ride`.
enum class Gait { Walk, Jump, Ride };

struct Move {
    Gait gait = Gait::Walk;
    /// Which knight jumps; 0 for a walk.
    int knight = 0;
    Cell from;
    Cell to;

    friend bool operator==(const Move&, const Move&) = default;
};

/// The rule that a move breaks.
enum class Refusal {
    NoSuchPiece,
    OffBoard,
    NotAKingStep,
    NotAKnightJump,
    KingNeverDismounts,
    KingNeverChangesKnights,
    KingIsElsewhere,
};

[[nodiscard]] std::optional<Refusal> refusalOf(const Position& position, const Move& move);
/// Every legal move of the king, on foot or riding a knight that shares his square.
[[nodiscard]] std::vector<Move> kingMoves(const Position& position);
/// Every legal move of a knight. It takes the king along only if he has mounted it.
[[nodiscard]] std::vector<Move> knightMoves(const Position& position, int knight);
void apply(Position& position, const Move& move);

} // namespace triptych::knights
