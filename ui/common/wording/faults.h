#pragma once

#include "core/catalog/marker.h"

#include <QString>

namespace triptych::knights {
struct Obstacle;
}

namespace triptych::links {
struct Proof;
}

namespace triptych::ui {

// A review's first fault, without its place in the text; nothing at full marks. All of it is plain text.
[[nodiscard]] QString describe(const knights::Review& review);
[[nodiscard]] QString describe(const links::Review& review, const links::Puzzle& puzzle);
[[nodiscard]] QString describe(const hanoi::Review& review);
/// The review is of an answer to this puzzle.
[[nodiscard]] QString describe(const AnyReview& review, const AnyPuzzle& puzzle);
/// The same, led by its line and column in the text unless it names a place of its own.
[[nodiscard]] QString describeWithPlace(const AnyReview& review, const AnyPuzzle& puzzle);

/// Why the pieces cannot gather.
[[nodiscard]] QString describe(const knights::Obstacle& obstacle);

/// The rule that an answer breaks, and the cell where it does.
[[nodiscard]] QString describe(const links::Fault& fault, const links::Puzzle& puzzle);
/// Why the board has no full cover. It gives the reason alone: the caller says that there is none.
[[nodiscard]] QString describe(const links::Proof& proof, const links::Puzzle& puzzle);

/// Such as "A brown disk moves only anticlockwise: 1 to 3." The colour is that of the disk being moved.
[[nodiscard]] QString describe(hanoi::BrokenRule rule, hanoi::Move move, hanoi::Colour colour);

} // namespace triptych::ui
