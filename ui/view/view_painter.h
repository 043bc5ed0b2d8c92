#pragma once

#include "core/common/grid.h"
#include "ui/paint/canvas.h"

#include <QString>

#include <optional>

class QPainter;

namespace triptych::ui {

/// Paints a board or a figure on any antialiased `QPainter`, in two layers: a settled one, which the window
/// caches, and a moving one.
class ViewPainter {
public:
    virtual ~ViewPainter() = default;

    /// Everything that stands still once `step` steps are done.
    virtual void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const = 0;
    /// Turns the settled layer of step `from` into that of `to` by painting only the difference.
    /// Returns false, having painted nothing, when painting afresh is better.
    virtual bool updateSettled(QPainter& /*painter*/, const Canvas& /*canvas*/, StepNumber /*from*/,
                               StepNumber /*to*/) const {
        return false;
    }
    /// Painted on top in every frame: the move under way, marks, hover and the keyboard's cursor.
    virtual void paintMoving(QPainter& /*painter*/, const Canvas& /*canvas*/, Moment /*moment*/) const {}

    [[nodiscard]] virtual QString toolTipAt(QPointF /*point*/, const Canvas& /*canvas*/,
                                            Moment /*moment*/) const {
        return {};
    }
    /// Where the keyboard's cursor is, so that a zoomed view can follow it.
    [[nodiscard]] virtual std::optional<QRectF> keyboardFocus(const Canvas& /*canvas*/) const { return {}; }
    /// Where the `place` of a variable's value is painted. The shell rings it when the value is pointed at.
    [[nodiscard]] virtual std::optional<QRectF> rectOf(Cell /*place*/, const Canvas& /*canvas*/,
                                                       Moment /*moment*/) const {
        return {};
    }
};

} // namespace triptych::ui
