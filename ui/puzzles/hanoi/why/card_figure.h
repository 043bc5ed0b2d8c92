#pragma once

#include "ui/puzzles/hanoi/core_names.h"
#include "ui/view/surface.h"

namespace triptych::ui::hanoi {

/// A figure on a card. Its settled layer is the same at every step, so it is painted once.
class CardFigure : public Surface {
public:
    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const final;
    bool updateSettled(QPainter& /*painter*/, const Canvas& /*canvas*/, StepNumber /*from*/,
                       StepNumber /*to*/) const final {
        return true;
    }

protected:
    /// Ordinary text, which grows with a large card.
    [[nodiscard]] static double textSizeOn(const Canvas& canvas);
    virtual void paintBackdrop(QPainter& /*painter*/, const Canvas& /*canvas*/) const {}
};

inline constexpr Qt::Alignment alignedLeft = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr Qt::Alignment alignedRight = Qt::AlignRight | Qt::AlignVCenter;

} // namespace triptych::ui::hanoi
