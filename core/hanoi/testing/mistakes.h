#pragma once

#include "core/common/random.h"
#include "core/hanoi/puzzle.h"

#include <string_view>

/// Models of wrong programs, and towers on which they show.
namespace triptych::hanoi::testing {

/// Each makes a program solve another puzzle than the one that it was given.
enum class Misreading {
    ColoursIgnored,
    ColoursReversed,   ///< The first letter is taken for the largest disk.
    DirectionsSwapped, ///< Blue-green disks go anticlockwise, and brown ones clockwise.
    WhiteIgnored,
    StartFixed, ///< The tower is taken to stand on peg 1.
    PegsFixed,  ///< It always goes from peg 1 to peg 3.
};

/// Whether the answer is the right one for the puzzle as misread.
[[nodiscard]] bool followsFrom(Misreading misreading, const Puzzle& puzzle, std::string_view answer);
/// A small tower on which the misreading gives a wrong answer.
[[nodiscard]] Puzzle towerThatExposes(Misreading misreading, Random& random);

} // namespace triptych::hanoi::testing
