#include "ui/view/puzzle_view.h"

#include <cmath>

namespace triptych::ui {

std::pair<QRectF, QRectF> FigurePlace::split(const QRectF& room) const {
    if (side == Side::Right) {
        const double width = std::round(room.width() * share);
        return {room.adjusted(0, 0, -width, 0), room.adjusted(room.width() - width, 0, 0, 0)};
    }
    const double height = std::round(room.height() * share);
    return {room.adjusted(0, 0, 0, -height), room.adjusted(0, room.height() - height, 0, 0)};
}

} // namespace triptych::ui
