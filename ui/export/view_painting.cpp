#include "ui/export/view_painting.h"

#include "ui/document/session.h"

#include <QPainter>

namespace triptych::ui {

namespace {

void paintInBox(QPainter& painter, Canvas canvas, const QRectF& box, const ViewPainter& part, Moment moment) {
    canvas.area = canvas.visible = QRectF(QPointF(), box.size().toSize());
    const auto paintLayer = [&](const auto& paint) {
        painter.save();
        painter.translate(box.topLeft().toPoint());
        painter.setClipRect(canvas.area);
        paint();
        painter.restore();
    };
    paintLayer([&] { part.paintSettled(painter, canvas, moment.step); });
    paintLayer([&] { part.paintMoving(painter, canvas, moment); });
}

} // namespace

bool hasSidePanels(const Session& session) {
    return session.view().figure != nullptr || session.view().code != nullptr;
}

void paintView(QPainter& painter, const Canvas& canvas, const Session& session, Moment moment) {
    const PuzzleView& view = session.view();
    QRectF boardBox = canvas.area;
    if (const auto place = view.figure ? view.figure->placeIn(boardBox.size()) : std::nullopt) {
        QRectF figureBox;
        std::tie(boardBox, figureBox) = place->split(boardBox);
        paintInBox(painter, canvas, figureBox, *view.figure, moment);
    }
    paintInBox(painter, canvas, boardBox, *view.painter, moment);
}

QImage thumbnailOf(const Snapshot& snapshot, QSize size, const Theme& theme) {
    constexpr QSize paintedSize(480, 480);
    Session session(snapshot);
    session.waitAtMost(std::chrono::milliseconds(250));
    QImage image(size.scaled(paintedSize, Qt::KeepAspectRatio), QImage::Format_ARGB32_Premultiplied);
    image.fill(theme.background);
    {
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        paintInBox(painter, {.theme = theme}, image.rect(), *session.view().painter, {session.moment().step});
    }
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace triptych::ui
