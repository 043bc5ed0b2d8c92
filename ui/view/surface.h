#pragma once

#include "ui/paint/canvas.h"
#include "ui/view/input.h"

#include <optional>

class QPainter;

namespace triptych::ui {

/// A picture of a moment that may take input: a board, or the figure beside it. It paints on any `QPainter`,
/// which arrives antialiased, in two layers: a settled one, which the window caches, and a moving one.
class Surface {
public:
    virtual ~Surface() = default;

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

    /// Returns whether the event was used. An unused drag pans, and an unused wheel zooms.
    virtual bool handlePointer(const Pointer& /*pointer*/, const Canvas& /*canvas*/) { return false; }
    /// Returns whether the key was used. Unused keys go to the transport.
    virtual bool handleKey(const Key& /*key*/) { return false; }

    [[nodiscard]] virtual Qt::CursorShape cursorAt(QPointF /*point*/, const Canvas& /*canvas*/) const {
        return Qt::ArrowCursor;
    }
    [[nodiscard]] virtual QString toolTipAt(QPointF /*point*/, const Canvas& /*canvas*/) const { return {}; }
    /// Where the keyboard's cursor is, so that a zoomed view can follow it.
    [[nodiscard]] virtual std::optional<QRectF> keyboardFocus(const Canvas& /*canvas*/) const { return {}; }
};

} // namespace triptych::ui
