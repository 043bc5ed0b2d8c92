#pragma once

#include "core/links/deduction/analysis.h"
#include "ui/puzzles/links/core_names.h"

#include <QStringList>

namespace triptych::ui::links {

/// As on the command line, in the order of `Grade`.
[[nodiscard]] QStringList gradeIds();
[[nodiscard]] QString gradeName(Grade grade);

/// A headline, such as "Exactly one full cover".
[[nodiscard]] QString describeVerdict(const Analysis& analysis);
/// A sentence or two: the proof, the grade and what earns it, or where a second cover differs.
[[nodiscard]] QString describeDetail(const Analysis& analysis, const Puzzle& puzzle);

} // namespace triptych::ui::links
