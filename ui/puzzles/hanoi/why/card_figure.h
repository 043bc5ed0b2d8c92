#pragma once

#include "ui/paint/shapes.h"
#include "ui/view/puzzle_view.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui::hanoi {

inline constexpr Qt::Alignment alignedLeft = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr Qt::Alignment alignedRight = Qt::AlignRight | Qt::AlignVCenter;

/// Ordinary text, which grows with a large card.
[[nodiscard]] inline double textSizeOn(const Canvas& canvas) {
    const double side = std::sqrt(std::max(canvas.area.width() * canvas.area.height(), 1.0));
    return std::clamp(canvas.textSize, side / 42, side / 24);
}

/// A figure on a card. Its settled layer is the same at every step, so it is painted once.
template <typename Model>
class CardFigure : public FigureOf<Model> {
public:
    using FigureOf<Model>::FigureOf;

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
