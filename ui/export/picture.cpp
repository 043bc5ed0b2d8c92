#include "ui/export/picture.h"

#include "ui/export/card_layout.h"
#include "ui/export/scene_boards.h"
#include "ui/export/size_limits.h"
#include "ui/export/step_range.h"
#include "ui/export/svg.h"
#include "ui/export/view_painting.h"
#include "ui/paint/lettering.h"

#include <QBuffer>
#include <QPainter>

namespace triptych::ui {

namespace {

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

void paintCardSlide(QPainter& painter, const Slide& slide, const LessonScene& card) {
    constexpr double layoutWidth = 960;
    const double scale = slide.size.width() / layoutWidth;
    painter.fillRect(QRect(QPoint(), slide.size), slide.theme.surface);
    painter.scale(scale, scale);
    QRectF room = QRectF(QPointF(), QSizeF(slide.size) / scale).adjusted(60, 24, -60, -24);
    if (!slide.caption.isEmpty()) {
        constexpr double captionHeight = 56;
        room.setBottom(room.bottom() - captionHeight);
        drawParagraph(painter, {room.bottomLeft(), QSizeF(room.width(), captionHeight)}, slide.caption,
                      {18, slide.theme.mutedText, Qt::AlignLeft | Qt::AlignBottom});
    }
    paintCard(painter, {.area = room, .theme = slide.theme, .textSize = 18}, card, slide.code);
}

} // namespace

std::optional<Picture::Format> pictureFormatOf(const QString& path) {
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        return Picture::Format::Png;
    }
    return path.endsWith(".svg", Qt::CaseInsensitive) ? std::optional(Picture::Format::Svg) : std::nullopt;
}

FileResult<void> writeMaterial(const Picture& picture, QIODevice& file, const Progress& progress) {
    const Slide& slide = picture.slide;
    const bool isSvg = picture.format == Picture::Format::Svg;
    if (auto size = checkSize(slide.size, longestPictureSide); !size) {
        return size;
    }
    if (picture.card) {
        const auto paint = [&](QPainter& painter) { paintCardSlide(painter, slide, *picture.card); };
        file.write(isSvg ? svgOf(slide.size, picture.card->name(), paint)
                         : pngOf(paintedImage(slide.size, slide.theme.background, paint)));
        return {};
    }
    const SceneBoards boards({.snapshot = picture.snapshot, .beside = picture.beside}, progress.stop);
    if (progress.stop.stop_requested()) {
        return {};
    }
    const StepNumber step = picture.step.value_or(boards.range().first);
    return fitted({step, step}, boards.length()).map([&](StepRange range) {
        const auto paint = [&](QPainter& painter) {
            paintVectorSlide(painter, slide, boards.first(), {range.first}, boards.beside());
        };
        file.write(isSvg ? svgOf(slide.size, titleOf(boards.first()), paint)
                         : pngOf(imageOf(slide, boards.first(), {range.first}, boards.beside())));
    });
}

} // namespace triptych::ui
