#pragma once

#include "app/console/supervisor.h"
#include "ui/common/puzzle/puzzle_description.h"

namespace triptych::app {

/// The printer of one puzzle's answer, or why the puzzle cannot be read.
using PendingAnswer = ui::FileResult<ui::AnswerPrinter>;

/// Solves the puzzles on every core, and prints the answers in order, with a blank line between them. It
/// returns the highest of their exit codes.
[[nodiscard]] ExitCode printAnswers(std::span<const PendingAnswer> answers);

} // namespace triptych::app
