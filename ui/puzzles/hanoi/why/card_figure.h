#pragma once

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/view/puzzle_view.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui::hanoi {

/// The size of a card's text, which is larger on a large card.
[[nodiscard]] inline double textSizeOn(const Canvas& canvas) {
    return canvas.type().upTo(std::sqrt(std::max(canvas.area.width() * canvas.area.height(), 1.0)) / 33);
}

/// Beside the board in a wide room, and otherwise below it.
[[nodiscard]] inline FigurePlace besideOrBelow(QSizeF room, double shareBeside, double shareBelow) {
    return room.width() > room.height() * 1.45 ? FigurePlace::right(shareBeside)
                                               : FigurePlace::below(shareBelow);
}

/// A figure on a card. Its settled layer is the same at every step, so it is painted once.
template <typename Model>
class CardFigure : public FigureOf<Model> {
public:
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const final {
        drawCard(painter, canvas);
        paintBackdrop(painter, canvas);
    }
    bool updateSettled(QPainter& /*painter*/, const Canvas& /*canvas*/, StepNumber /*from*/,
                       StepNumber /*to*/) const final {
        return true;
    }

private:
    virtual void paintBackdrop(QPainter& /*painter*/, const Canvas& /*canvas*/) const {}
};

} // namespace triptych::ui::hanoi
