#include "ui/view/input.h"

namespace triptych::ui {

std::optional<Cell> Key::arrow() const {
    switch (code) {
    case Qt::Key_Up:
        return Cell{-1, 0};
    case Qt::Key_Down:
        return Cell{1, 0};
    case Qt::Key_Left:
        return Cell{0, -1};
    case Qt::Key_Right:
        return Cell{0, 1};
    default:
        return std::nullopt;
    }
}

} // namespace triptych::ui
