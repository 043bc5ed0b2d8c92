#pragma once

#include "core/common/grid.h"

#include <QPointF>

#include <optional>

namespace triptych::ui {

struct Pointer {
    /// A `Drag` follows a `Press` that was used. A double click arrives as two presses.
    enum class Action { Hover, Press, Drag, Release, Leave, Wheel };

    Action action = Action::Hover;
    QPointF position;
    /// Of the gesture: left or right.
    Qt::MouseButton button = Qt::NoButton;
    /// Notches, positive away from the person.
    int wheelSteps = 0;

    [[nodiscard]] bool isPress() const { return action == Action::Press; }
    [[nodiscard]] bool isDrag() const { return action == Action::Drag; }
    [[nodiscard]] bool isRelease() const { return action == Action::Release; }
};

/// Keys held with Ctrl or Alt belong to the menus and never arrive.
struct Key {
    /// A `Qt::Key`.
    int code = 0;
    bool shift = false;

    /// Enter or Space.
    [[nodiscard]] bool confirms() const {
        return code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Space;
    }
    /// Delete or Backspace.
    [[nodiscard]] bool removes() const { return code == Qt::Key_Delete || code == Qt::Key_Backspace; }
    /// The step that an arrow key takes, with rows growing downwards.
    [[nodiscard]] std::optional<Cell> arrow() const;
};

} // namespace triptych::ui
