#pragma once

#include "ui/export/step_range.h"
#include "ui/paint/canvas.h"

#include <optional>
#include <vector>

namespace triptych::ui {

/// In steps per second.
inline constexpr double slowestAnimationSpeed = 0.25;
inline constexpr double fastestAnimationSpeed = 50;
inline constexpr int mostAnimationSeconds = 120;

struct TimedFrame {
    Moment moment;
    int centiseconds = 0;
};

/// When each frame of an animation is taken, or why there would be too many. The range has been `fitted`.
/// With no speed given, it plays a step a second, or faster if that would take over half a minute.
[[nodiscard]] FileResult<std::vector<TimedFrame>> scheduleFrames(StepRange range,
                                                                 std::optional<double> speed);

} // namespace triptych::ui
