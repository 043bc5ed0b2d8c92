#include "ui/export/stage_painting.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr double codeLeading = 1.6;

/// Takes a strip off `room`, on whole units so that grids stay sharp.
QRectF cutOff(QRectF& room, Figure::Place place, double extent) {
    QRectF strip = room;
    if (place == Figure::Place::Right) {
        room.setRight(std::round(room.right() - extent));
        strip.setLeft(room.right());
    } else {
        room.setBottom(std::round(room.bottom() - extent));
        strip.setTop(room.bottom());
    }
    return strip;
}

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

Lettering codeLettering(const Canvas& canvas) {
    return {.size = canvas.textSize,
            .colour = canvas.theme.text,
            .alignment = Qt::AlignLeft | Qt::AlignVCenter,
            .monospaced = true};
}

/// The size of the card that holds these lines without shrinking them.
QSizeF codeCardSize(const QStringList& lines, const Canvas& canvas) {
    double widest = 0;
    for (const QString& line : lines) {
        widest = std::max(widest, widthOf(line, codeLettering(canvas)));
    }
    const QSizeF padding = canvas.area.size() - roomOnCard(canvas).size();
    return QSizeF(widest + 1, lines.size() * codeLeading * canvas.textSize) + padding;
}

void paintCode(QPainter& painter, Canvas canvas, const QRectF& box, const QStringList& lines, int litLine) {
    const QSizeF wanted = codeCardSize(lines, canvas);
    canvas.textSize *= std::min({1.0, box.width() / wanted.width(), box.height() / wanted.height()});
    canvas.area = QRectF(QPointF(), codeCardSize(lines, canvas).boundedTo(box.size()));
    canvas.area.moveCenter(box.center());

    const Theme& theme = canvas.theme;
    QRectF row = drawCard(painter, canvas);
    row.setHeight(row.height() / lines.size());
    for (int line = 0; line < lines.size(); ++line) {
        if (line == litLine) {
            const double overhang = canvas.textSize * 0.35;
            drawBox(painter, row.adjusted(-overhang, 0, overhang, 0), overhang,
                    mixed(theme.surface, theme.accent, 0.16), theme.accent);
        }
        drawLabel(painter, row, lines[line], codeLettering(canvas));
        row.translate(0, row.height());
    }
}

} // namespace

bool hasSidePanels(Stage& stage) {
    return stage.figure().surface != nullptr || !stage.pseudocode().isEmpty();
}

void paintStage(QPainter& painter, const Canvas& canvas, Stage& stage, Moment moment) {
    QRectF room = canvas.area;
    if (const QStringList lines = stage.pseudocode(); !lines.isEmpty()) {
        const QSizeF card = codeCardSize(lines, canvas).boundedTo(room.size() * 0.33);
        const QRectF box = room.width() > room.height() * 1.4
                               ? cutOff(room, Figure::Place::Right, card.width())
                               : cutOff(room, Figure::Place::Below, card.height());
        paintCode(painter, canvas, box, lines, stage.litLine(moment.shownStep()));
    }
    if (const Figure figure = stage.figure(); figure.surface) {
        const double whole = figure.place == Figure::Place::Right ? room.width() : room.height();
        paintSurface(painter, canvas, cutOff(room, figure.place, whole * figure.share), *figure.surface,
                     moment);
    }
    paintSurface(painter, canvas, room, stage, moment);
}

} // namespace triptych::ui
