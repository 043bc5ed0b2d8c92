#pragma once

#include "ui/puzzles/knights/state.h"

/// The settings that the Why views share.
namespace triptych::ui::knights {

/// The switches for the rule of riding. Either sends the player to `landing`.
[[nodiscard]] Controls ridingControls(const KnightsState& state, StepNumber landing);
/// Says that the rule is not the task's, and what the task's gives; empty if it is the task's.
[[nodiscard]] QString ridingNote(const KnightsState& state);

/// Previous knight and Next knight.
[[nodiscard]] Controls knightControls(const KnightsState& state);
[[nodiscard]] Edit searchingFrom(const KnightsState& state, int knight);
/// Empty unless the board has no knight to search from.
[[nodiscard]] QString imaginedKnightNote(const KnightsState& state);

/// The field for the meeting square's name.
[[nodiscard]] Control meetingControl(const KnightsState& state, std::optional<Cell> shown);
/// Nothing chooses the best square.
[[nodiscard]] Edit meetingOn(const KnightsState& state, std::optional<Cell> square);

} // namespace triptych::ui::knights
