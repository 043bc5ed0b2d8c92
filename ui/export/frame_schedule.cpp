#include "ui/export/frame_schedule.h"

#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr int centisecondsPerFrame = 4;
constexpr int openingCentiseconds = 150;
constexpr int closingCentiseconds = 250;

/// A slow step moves at a natural pace and then rests, which leaves time to read its sentence.
Moment momentAfter(double seconds, StepRange range, double speed) {
    constexpr double longestMoveSeconds = 0.72;
    constexpr double rounding = 1e-6;
    const double position = seconds * speed;
    const double whole = std::floor(position + rounding);
    const double fraction = (position - whole) / std::min(1.0, longestMoveSeconds * speed);
    const StepNumber step = range.first + static_cast<int>(whole);
    if (step >= range.last) {
        return {range.last};
    }
    if (fraction > 1 - rounding) {
        return {step + 1};
    }
    return {step, fraction < rounding ? 0 : fraction};
}

QString whyTooLong(StepRange range, StepNumber mostSteps, double speed) {
    const QString sentence =
        speed < fastestAnimationSpeed
            ? Tr::tr(
                  "At this speed an animation holds at most %1 steps, and this range has %2. Choose fewer steps or a higher speed.")
            : Tr::tr("An animation holds at most %1 steps, and this range has %2. Choose fewer steps.");
    return sentence.arg(formatCount(mostSteps), formatCountBriefly(range.span()));
}

} // namespace

FileResult<std::vector<TimedFrame>> scheduleFrames(StepRange range, std::optional<double> speed) {
    const double pace =
        speed.value_or(std::clamp(static_cast<double>(range.span()) / 30, 1.0, fastestAnimationSpeed));
    if (std::isnan(pace) || pace < slowestAnimationSpeed || pace > fastestAnimationSpeed) {
        return tl::unexpected(Tr::tr("The speed must be from %1 to %2 steps a second.")
                                  .arg(slowestAnimationSpeed)
                                  .arg(fastestAnimationSpeed));
    }
    if (const auto mostSteps = static_cast<int>(pace * mostAnimationSeconds); range.span() > mostSteps) {
        return tl::unexpected(whyTooLong(range, mostSteps, pace));
    }

    std::vector<TimedFrame> frames{{{range.first}, openingCentiseconds}};
    for (int tick = 1; frames.back().moment.step < range.last; ++tick) {
        const Moment moment = momentAfter(tick * centisecondsPerFrame / 100.0, range, pace);
        if (moment != frames.back().moment) {
            frames.push_back({moment});
        }
        frames.back().centiseconds += centisecondsPerFrame;
    }
    frames.back().centiseconds = closingCentiseconds;
    return frames;
}

} // namespace triptych::ui
