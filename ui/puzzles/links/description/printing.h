#pragma once

#include "core/common/outcome.h"
#include "ui/common/puzzle/command.h"
#include "ui/puzzles/links/core_names.h"

namespace triptych::ui::links {

/// Prints the best answer that turns up in time. If it is not a full cover, remarks say why.
Outcome printAnswer(const Puzzle& puzzle, std::chrono::milliseconds timeLimit, SolveContext& context);

} // namespace triptych::ui::links
