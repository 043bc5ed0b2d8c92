#pragma once

#include "core/common/random.h"
#include "ui/view/puzzle_kind.h"

/// For tests that hold for every puzzle, and so may know none.
namespace triptych::tests {

template <typename Items>
[[nodiscard]] auto anyOf(const Items& items, Random& random) {
    return *std::next(std::begin(items), random.below(static_cast<int>(std::size(items))));
}

/// The keys that boards and the transport are known to take, and some that they do not.
[[nodiscard]] Qt::Key anyKey(Random& random);

/// A few dozen characters at most, whatever the puzzle: quick to solve and to paint.
[[nodiscard]] std::vector<ui::Example> smallExamples(const ui::PuzzleKind& kind);

/// A data row for every view of every puzzle, with the columns "puzzle" and "view".
void addRowForEachView();

} // namespace triptych::tests
