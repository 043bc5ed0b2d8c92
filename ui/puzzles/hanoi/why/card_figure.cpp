#include "ui/puzzles/hanoi/why/card_figure.h"

#include "ui/paint/shapes.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui::hanoi {

void CardFigure::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const {
    drawCard(painter, canvas);
    paintBackdrop(painter, canvas);
}

double CardFigure::textSizeOn(const Canvas& canvas) {
    const double side = std::sqrt(std::max(canvas.area.width() * canvas.area.height(), 1.0));
    return std::clamp(canvas.textSize, side / 42, side / 24);
}

} // namespace triptych::ui::hanoi
