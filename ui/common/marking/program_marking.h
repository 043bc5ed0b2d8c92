#pragma once

#include "ui/common/marking/marking.h"
#include "ui/common/marking/submissions.h"

namespace triptych::ui {

/// Compiles each student's programs, runs them on every core, and fills in the sheet's marks. `tests` and
/// `submissions` are in the order of its columns and rows.
void markPrograms(MarkSheet& sheet, std::span<const PreparedTest> tests,
                  std::span<const Submission> submissions, const MarkingOptions& options);

} // namespace triptych::ui
