#include "ui/view/input.h"

namespace triptych::ui {

bool Key::confirms() const {
    return code == Qt::Key_Return || code == Qt::Key_Enter || code == Qt::Key_Space;
}

bool Key::removes() const {
    return code == Qt::Key_Delete || code == Qt::Key_Backspace;
}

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
