#pragma once

#include "core/links/checker.h"
#include "core/links/solver/proof.h"
#include "ui/puzzles/links/core_names.h"

#include <QString>

namespace triptych::ui {

/// A review's first fault in plain text, without its place in the answer. It is empty at full marks.
[[nodiscard]] QString describe(const links::Review& review, const links::Puzzle& puzzle);
/// The rule that an answer breaks, and the cell where it does.
[[nodiscard]] QString describe(const links::Fault& fault, const links::Puzzle& puzzle);
/// Why the board has no full cover. It gives the reason alone: the caller says that there is none.
[[nodiscard]] QString describe(const links::Proof& proof, const links::Puzzle& puzzle);

} // namespace triptych::ui
