#pragma once

#include "ui/view/view_painter.h"

#include <QImage>

namespace triptych::ui {

/// The cached picture of a painter's settled layer.
class SettledLayer {
public:
    /// For when the painter would now paint something else for the same step.
    void discard() { m_step.reset(); }
    [[nodiscard]] const QImage& imageOf(const ViewPainter& part, const Canvas& canvas, StepNumber step,
                                        double pixelRatio);

private:
    QImage m_image;
    Canvas m_canvas;
    std::optional<StepNumber> m_step;
};

} // namespace triptych::ui
