#include "ui/export/view_painting.h"

#include "ui/document/code_stepping.h"
#include "ui/document/session.h"
#include "ui/paint/listing_layout.h"
#include "ui/paint/shapes.h"
#include "ui/view/variable_table.h"

#include <QPainter>

#include <cmath>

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

/// Beside a wide room, or under a tall one.
FigurePlace placeOfCode(const Canvas& canvas, const Listing& listing) {
    const QSizeF room = canvas.area.size();
    if (room.width() < room.height() * 1.4) {
        return {FigurePlace::Side::Below, 0.42};
    }
    const double wanted = ListingLayout::naturalWidth(listing, canvas.type().caption()) + canvas.textSize;
    return {FigurePlace::Side::Right, std::min(wanted / room.width(), 0.44)};
}

/// As much of the listing as fits around the lit line, and the variables under it.
void paintCode(QPainter& painter, const Canvas& canvas, const QRectF& room, const Listing& listing,
               const CodeTrace& code, Moment moment) {
    const double margin = std::round(canvas.textSize * 0.4);
    const QRectF card = room.adjusted(margin, margin, -margin, -margin);
    const double textSize = canvas.type().caption();
    const ListingLayout layout(listing, card.width(), textSize);
    const VariableChange change = variablesAt(code, moment);
    const VariableTable variables(change.now, change.before, card.width(), textSize);
    const QString marker = positionAt(code, moment).marker;

    const double row = layout.rowHeight();
    const double roomForRows = std::floor((card.height() - variables.height() - 4 * margin) / row) * row;
    const double height = std::min(layout.height(), std::max(roomForRows, row));
    // It scrolls by half a page at a time, so that an animation is not in constant motion.
    const double stride = std::ceil(height / row / 2) * row;
    const double wantedTop = (layout.boundsOf(marker).top() - height / 4) / std::max(stride, 1.0);
    const double top = std::clamp(std::floor(wantedTop) * stride, 0.0, layout.height() - height);

    painter.save();
    drawBox(painter, card, 8, canvas.theme.surface, canvas.theme.line);
    painter.translate(card.left(), card.top() + margin - top);
    layout.paint(painter, {0, top, card.width(), height}, marker, canvas.theme);
    painter.translate(0, top + card.height() - 2 * margin - variables.height());
    painter.fillRect(QRectF(0, -margin, card.width(), 1), canvas.theme.line);
    variables.paint(painter, canvas.theme);
    painter.restore();
}

} // namespace

bool hasSidePanels(const Session& session) {
    return session.view().figure != nullptr || session.view().code != nullptr;
}

void paintView(QPainter& painter, const Canvas& canvas, const Session& session, Moment moment,
               CodeLanguage language) {
    const PuzzleView& view = session.view();
    QRectF boardBox = canvas.area;
    if (view.code) {
        const Listing listing = modelExcerpt(session.kind().id(), language, view.code->excerpt());
        QRectF codeBox;
        std::tie(boardBox, codeBox) = placeOfCode(canvas, listing).split(boardBox);
        paintCode(painter, canvas, codeBox, listing, *view.code, moment);
    }
    if (view.figure) {
        QRectF figureBox;
        std::tie(boardBox, figureBox) = view.figure->placeIn(boardBox.size()).split(boardBox);
        paintInBox(painter, canvas, figureBox, *view.figure, moment);
    }
    paintInBox(painter, canvas, boardBox, *view.painter, moment);
}

QImage paintedImage(QSize size, QColor background, const std::function<void(QPainter&)>& paint) {
    // With an alpha channel, text is smoothed in grey instead of for one kind of screen's coloured subpixels.
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(background);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

QImage thumbnailOf(const Snapshot& snapshot, QSize size, const Theme& theme) {
    const QRect box(QPoint(), size.scaled(480, 480, Qt::KeepAspectRatio));
    Session session(snapshot);
    session.waitAtMost(std::chrono::milliseconds(250));
    const QImage image = paintedImage(box.size(), theme.background, [&](QPainter& painter) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintInBox(painter, {.theme = theme}, box, *session.view().painter, {session.moment().step});
    });
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace triptych::ui
