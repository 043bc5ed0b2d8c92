#pragma once

#include "ui/paint/canvas.h"
#include "ui/view/control.h"
#include "ui/view/input.h"

namespace triptych::ui {

/// Reads the mouse, the keys and a view's controls into edits. It may change what the person is holding or
/// pointing at in the view's model, but it applies nothing.
///
/// The moving layer is repainted after every event but `Hover`, whose edit must ask for that.
class InputHandler {
public:
    virtual ~InputHandler() = default;

    /// Nothing leaves the event unused: a drag then pans, and the wheel zooms.
    virtual std::optional<Edit> handlePointer(const Pointer& /*pointer*/, const Canvas& /*canvas*/,
                                              Moment /*moment*/) {
        return {};
    }
    /// Nothing leaves the key to the transport.
    virtual std::optional<Edit> handleKey(const Key& /*key*/, Moment /*moment*/) { return {}; }
    /// Drops whatever the person is holding, because the board is no longer shown.
    virtual void cancelGesture() {}

    [[nodiscard]] virtual Qt::CursorShape cursorAt(QPointF /*point*/, const Canvas& /*canvas*/,
                                                   Moment /*moment*/) const {
        return Qt::ArrowCursor;
    }
    /// Read at every step, and again just before one of them is used, so it must be cheap.
    [[nodiscard]] virtual Controls controls(Moment /*moment*/) { return {}; }
};

} // namespace triptych::ui
