#pragma once

#include "core/common/step_number.h"
#include "ui/paint/theme.h"
#include "ui/paint/type_scale.h"

#include <QRectF>

namespace triptych::ui {

/// A point in a timeline: `step` steps are done, and `fraction` of the next one, from 0 up to but not 1.
struct Moment {
    StepNumber step = 0;
    double fraction = 0;
    /// When stepping through code: how many lines of the next step have run. `fraction` is then 0.
    int line = 0;

    /// The step under way, or else the last one done. The sentence describes this step.
    [[nodiscard]] StepNumber shownStep() const { return fraction > 0 || line > 0 ? step + 1 : step; }

    friend bool operator==(const Moment&, const Moment&) = default;
};

/// Where and how to paint. The background is already filled.
struct Canvas {
    /// Lay the picture out in this. Zooming makes it larger than `visible`.
    QRectF area;
    /// What lies outside may be skipped.
    QRectF visible;
    Theme theme;
    /// The height in pixels of ordinary text. It grows in presentations and with the interface's text.
    double textSize = 14;
    /// The painter writes SVG, PDF or a web page: use no images, and do not rely on clipping.
    bool vector = false;
    /// False in exports: leave out hover marks and the keyboard's cursor.
    bool interactive = false;

    [[nodiscard]] TypeScale type() const { return TypeScale{textSize}; }

    friend bool operator==(const Canvas&, const Canvas&) = default;
};

} // namespace triptych::ui
