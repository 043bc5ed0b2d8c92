#include "ui/puzzles/hanoi/paint/labels.h"

#include <algorithm>

namespace triptych::ui::hanoi {

double textSizeUpTo(double wanted, const Canvas& canvas) {
    const TypeScale type = canvas.type();
    for (const double size : {type.title(), type.large(), type.body}) {
        if (size <= wanted) {
            return size;
        }
    }
    return type.caption();
}

void drawFitting(QPainter& painter, const QRectF& box, const QStringList& texts, const Lettering& lettering) {
    const auto fitting = std::ranges::find_if(
        texts, [&](const QString& text) { return widthOf(text, lettering) <= box.width(); });
    if (fitting != texts.end()) {
        drawLabel(painter, box.adjusted(0, -lettering.size, 0, lettering.size), *fitting, lettering);
    }
}

} // namespace triptych::ui::hanoi
