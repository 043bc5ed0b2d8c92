#pragma once

#include <QRectF>

namespace triptych::ui {

[[nodiscard]] constexpr QRectF boxAround(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

[[nodiscard]] constexpr QRectF squareAround(QPointF centre, double side) {
    return boxAround(centre, side, side);
}

/// With each side moved inwards by `margin`.
[[nodiscard]] constexpr QRectF shrunk(const QRectF& box, double margin) {
    return box.adjusted(margin, margin, -margin, -margin);
}

[[nodiscard]] constexpr QRectF grown(const QRectF& box, double margin) {
    return shrunk(box, -margin);
}

} // namespace triptych::ui
