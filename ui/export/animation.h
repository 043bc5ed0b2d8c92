#pragma once

#include "ui/export/progress.h"
#include "ui/export/slide.h"
#include "ui/export/step_range.h"

#include <optional>

namespace triptych::ui {

inline constexpr QSize usualAnimationSize(960, 540);

/// A looping GIF.
struct Animation {
    Snapshot snapshot;
    Slide slide;
    StepRange range{};
    /// In steps per second. Left out, it suits the range.
    std::optional<double> speed{};
    std::optional<Snapshot> beside{};
};

[[nodiscard]] FileResult<void> writeMaterial(const Animation& animation, QIODevice& file,
                                             const Progress& progress);

} // namespace triptych::ui
