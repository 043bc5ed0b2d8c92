#include "ui/puzzles/registry.h"

#include "ui/puzzles/hanoi/kind.h"
#include "ui/puzzles/knights/kind.h"
#include "ui/puzzles/links/kind.h"

#include <algorithm>

namespace triptych::ui {

std::span<const PuzzleKind* const> puzzleKinds() {
    static const std::vector<const PuzzleKind*> kinds{
        &knightsKind(),

        &linksKind(),

        &hanoiKind(),
    };
    return kinds;
}

const PuzzleKind* puzzleKind(const QString& id) {
    const auto kinds = puzzleKinds();
    const auto found = std::ranges::find(kinds, id, &PuzzleKind::id);
    return found == kinds.end() ? nullptr : *found;
}

} // namespace triptych::ui
