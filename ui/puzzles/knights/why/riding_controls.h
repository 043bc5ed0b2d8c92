#pragma once

#include "ui/puzzles/knights/workbench.h"

namespace triptych::ui::knights {

/// The switches for the rule that the Why views assume. `changed` is called after either is used.
[[nodiscard]] Controls ridingControls(Settings& settings, const std::function<void()>& changed);

/// Says that the rule is not the task's, and what the task's gives; empty if it is the task's.
[[nodiscard]] QString ridingNote(KnightsWorkbench& workbench);

} // namespace triptych::ui::knights
