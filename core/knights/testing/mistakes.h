#pragma once

#include "core/common/limits.h"
#include "core/common/random.h"
#include "core/knights/puzzle.h"

#include <optional>

/// Models of wrong programs, and boards on which they show.
namespace triptych::knights::testing {

/// What a program believes of the rules. The defaults are right.
struct Belief {
    /// How far from his start the king may mount. Below 0 he never rides.
    int pickupRadius = maxBoardSide;
    bool kingStepsDiagonally = true;
    /// Otherwise a distance is looked up by its offset, as on an endless board.
    bool knightsStayOnBoard = true;
    /// Otherwise he never walks to the meeting square, but only to a pickup within the radius.
    bool kingMayWalk = true;
    /// Otherwise the meeting square is one of those that suit the knights best.
    bool meetingSuitsKingToo = true;
};

inline constexpr int neverRides = -1;

/// What a program with that belief prints. Nothing if it finds no gathering.
[[nodiscard]] std::optional<int> movesBelieved(const Puzzle& puzzle, const Belief& belief);

/// A small board within the task on which the belief gives a wrong answer. For a pickup radius, of 24 at
/// most, one square more gives a better one. Nothing if the search finds no such board.
[[nodiscard]] std::optional<Puzzle> boardThatExposes(const Belief& belief, Random& random);

} // namespace triptych::knights::testing
