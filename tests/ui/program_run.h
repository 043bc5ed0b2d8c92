#pragma once

#include "ui/view/code_trace.h"

#include <QStringList>

/// Compares a view's variables with those of the real model program. A run has one entry for each marked
/// line that is executed, such as "push: B3 | 2 | C5 D4": the marker, and the variables just after it.
namespace triptych::tests {

/// Runs the puzzle's program.py, and evaluates the Python `expressions` after each line with one of the
/// `markers`; see trace_program.py. Throws if Python fails.
[[nodiscard]] QStringList runOfProgram(const QString& puzzle, const QString& input,
                                       const QStringList& markers, const QStringList& expressions);

/// What `code` shows from step 0 to `lastStep`.
[[nodiscard]] QStringList runOfView(const ui::CodeTrace& code, StepNumber lastStep);

} // namespace triptych::tests
