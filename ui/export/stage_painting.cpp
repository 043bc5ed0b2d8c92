#include "ui/export/stage_painting.h"

#include "ui/paint/pseudocode.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui {

namespace {

void paintSurface(QPainter& painter, Canvas canvas, const QRectF& box, const Surface& surface,
                  Moment moment) {
    canvas.area = canvas.visible = QRectF(QPointF(), box.size().toSize());
    const auto paintLayer = [&](const auto& paint) {
        painter.save();
        painter.translate(box.topLeft().toPoint());
        painter.setClipRect(canvas.area);
        paint();
        painter.restore();
    };
    paintLayer([&] { surface.paintSettled(painter, canvas, moment.step); });
    paintLayer([&] { surface.paintMoving(painter, canvas, moment); });
}

/// Puts the code beside a wide room or under a tall one, and returns what is left.
QRectF paintCode(QPainter& painter, const Canvas& canvas, const Pseudocode& code, int litLine) {
    const double margin = canvas.textSize * 0.6;
    const QRectF inside = canvas.area.adjusted(margin, margin, -margin, -margin);
    const bool beside = inside.width() > inside.height() * 1.4;
    const double width = std::min(canvas.textSize * 21, inside.width() * (beside ? 0.3 : 1));
    QRectF box(0, 0, width, std::min(code.heightFor(width), inside.height() * (beside ? 1 : 0.3)));
    box.moveCenter(inside.center());

    QRectF rest = canvas.area;
    if (beside) {
        box.moveRight(inside.right());
        rest.setRight(box.left() - margin);
    } else {
        box.moveBottom(inside.bottom());
        rest.setBottom(box.top() - margin);
    }
    // In the window it lies on a panel, and its colours expect one.
    Theme onBackground = canvas.theme;
    onBackground.inset = canvas.theme.surface;
    code.paint(painter, box, litLine, onBackground);
    return rest;
}

} // namespace

bool hasSidePanels(Stage& stage) {
    return stage.figure().surface != nullptr || !stage.pseudocode().isEmpty();
}

void paintStage(QPainter& painter, const Canvas& canvas, Stage& stage, Moment moment) {
    const Pseudocode code{stage.pseudocode(), canvas.textSize * 1.1};
    const QRectF room = code.lines.isEmpty()
                            ? canvas.area
                            : paintCode(painter, canvas, code, stage.litLine(moment.shownStep()));
    const Figure figure = stage.figure();
    const auto [boardBox, figureBox] = figure.split(room);
    paintSurface(painter, canvas, boardBox, stage, moment);
    if (figure.surface) {
        paintSurface(painter, canvas, figureBox, *figure.surface, moment);
    }
}

} // namespace triptych::ui
