#pragma once

#include "core/common/grid.h"

#include <QPointF>
#include <QString>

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
};

/// Keys held with Ctrl or Alt belong to the menus and never arrive.
struct Key {
    /// A `Qt::Key`.
    int code = 0;
    bool shift = false;

    /// Enter or Space.
    [[nodiscard]] bool confirms() const;
    /// Delete or Backspace.
    [[nodiscard]] bool removes() const;
    /// The step that an arrow key takes, with rows growing downwards.
    [[nodiscard]] std::optional<Cell> arrow() const;
};

} // namespace triptych::ui
