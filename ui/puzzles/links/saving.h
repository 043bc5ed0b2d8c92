#pragma once

#include "ui/puzzles/links/state.h"
#include "ui/view/puzzle_kind.h"

/// States in `.triptych` files. A stroke is its first cell's row and column, from 1, and its moves:
/// "1 1 RRDL", after the name of its tool unless that is the plain path. A solution's links are one
/// hexadecimal digit per cell.
namespace triptych::ui::links {

/// A saved answer is kept, but its claims to be impossible or the best are left for the solver to prove.
[[nodiscard]] tl::expected<StatePointer, StateFault> readState(const SavedState& saved);
[[nodiscard]] QStringList savedStateKeys();

} // namespace triptych::ui::links
