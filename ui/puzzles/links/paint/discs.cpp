#include "ui/puzzles/links/paint/discs.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::links {

void drawDisc(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    drawEllipse(painter, box, colour);
}

void drawRingedDisc(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& ring) {
    drawDisc(painter, box, ring);
    drawDisc(painter, shrunk(box, std::max(1.0, box.width() / 16)), fill);
}

void drawOnDisc(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                const Canvas& canvas) {
    const double size =
        std::clamp(canvas.type().caption(), box.height() * 0.56, box.height() * letterShareOfSmallDisc);
    const double inset = size > box.height() * 0.56 ? 0 : box.width() * 0.13;
    drawLabel(painter, box.adjusted(inset, 0, -inset, 0), text, inBold(size, colour));
}

void drawEndDisc(QPainter& painter, const QRectF& box, const QString& label, const QColor& colour,
                 const Canvas& canvas) {
    const Theme& theme = canvas.theme;
    const QColor fill = theme.monochrome ? theme.surface : colour;
    if (theme.highContrast && box.width() >= 8) {
        drawRingedDisc(painter, box, fill, theme.text);
    } else {
        drawDisc(painter, box, colour);
    }
    if (box.width() >= 8) {
        drawOnDisc(painter, box, label, inkOn(fill), canvas);
    }
}

} // namespace triptych::ui::links
