#pragma once

#include "core/hanoi/timeline.h"

#include <optional>
#include <vector>

namespace triptych::hanoi {

/// A move of a shortest solution, and what it is for.
struct Reason {
    enum class Way {
        Arrives,       ///< The disk reaches the peg where it is wanted.
        ForcedDetour,  ///< Its colour forbids going straight there.
        ShorterDetour, ///< It may go straight there, but the smaller disks would then take longer.
    };

    Move move;
    /// From 0, the smallest.
    int disk = 0;
    Way way = Way::Arrives;
    Peg wantedOn = 0;
    /// The move of a larger disk that this one makes room for. Nothing when `wantedOn` is its goal.
    std::optional<Task> makesRoomFor;
};

[[nodiscard]] Reason reasonAt(const Timeline& timeline, StepNumber step);

/// The next move from `position`. Nothing at the goal.
[[nodiscard]] std::optional<Reason> hint(const Puzzle& puzzle, const Position& position);

/// The next move of the largest disk that is out of place. Then, while smaller disks are in the way of a
/// move, the next move of the largest of those. The last is the move to make now. Empty at the goal.
[[nodiscard]] std::vector<Reason> pendingMoves(const Puzzle& puzzle, const Position& position);

/// How many moves longer the best finish becomes by making this legal move: 0 if it is a best move.
[[nodiscard]] StepNumber movesLostBy(const Puzzle& puzzle, const Position& position, Move move);

} // namespace triptych::hanoi
