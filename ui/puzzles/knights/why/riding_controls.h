#pragma once

#include "ui/puzzles/knights/state.h"

namespace triptych::ui::knights {

/// The switches for the rule that the Why views assume. Either sends the player to `landing`.
[[nodiscard]] Controls ridingControls(const KnightsState& state, StepNumber landing);

/// Says that the rule is not the task's, and what the task's gives; empty if it is the task's.
[[nodiscard]] QString ridingNote(const KnightsState& state);

} // namespace triptych::ui::knights
