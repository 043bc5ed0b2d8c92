#include "ui/export/picture.h"

#include "ui/export/card_layout.h"
#include "ui/export/scene_boards.h"
#include "ui/export/size_limits.h"
#include "ui/export/step_range.h"
#include "ui/export/svg.h"
#include "ui/paint/lettering.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>

namespace triptych::ui {

namespace {

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

/// Writes what `paint` draws, in the picture's format. It is told whether that is a vector format.
FileResult<SaveEnd> savePainting(const Picture& picture, const QString& path, const QString& title,
                                 const std::function<void(QPainter&, bool vector)>& paint,
                                 const Progress& progress) {
    return saveStreamed(path, [&](QIODevice& file) {
        if (picture.format == Picture::Format::Svg) {
            file.write(svgOf(picture.slide.size, title, [&](QPainter& painter) { paint(painter, true); }));
        } else {
            QImage image(picture.slide.size, QImage::Format_ARGB32_Premultiplied);
            image.fill(picture.slide.theme.background);
            QPainter painter(&image);
            paint(painter, false);
            painter.end();
            file.write(pngOf(image.convertToFormat(QImage::Format_RGB32)));
        }
        return progress.reach(1, 1);
    });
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

void paintSideBySide(QPainter& painter, Slide slide, const SceneBoards& boards, StepNumber step,
                     bool vector) {
    slide.size.rwidth() /= static_cast<int>(boards.sessions().size());
    for (const Session& session : boards.sessions()) {
        const Moment moment = momentWithin(session, {step});
        vector ? paintSlide(painter, slide, session, moment, true)
               : painter.drawImage(0, 0, imageOf(slide, session, moment));
        painter.translate(slide.size.width(), 0);
        slide.caption.clear();
    }
}

} // namespace

std::optional<Picture::Format> pictureFormatOf(const QString& path) {
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        return Picture::Format::Png;
    }
    return path.endsWith(".svg", Qt::CaseInsensitive) ? std::optional(Picture::Format::Svg) : std::nullopt;
}

FileResult<SaveEnd> save(const Picture& picture, const QString& path, const Progress& progress) {
    const Slide& slide = picture.slide;
    if (const auto size = checkSize(slide.size, longestPictureSide); !size) {
        return tl::unexpected(size.error());
    }
    if (picture.card) {
        const auto paint = [&](QPainter& painter, bool /*vector*/) {
            paintCardSlide(painter, slide, *picture.card);
        };
        return savePainting(picture, path, picture.card->name(), paint, progress);
    }
    const SceneBoards boards({.snapshot = picture.snapshot, .beside = picture.beside}, progress.stop);
    if (progress.stop.stop_requested()) {
        return SaveEnd::Cancelled;
    }
    const StepNumber step = picture.step.value_or(boards.range().first);
    return fitted({step, step}, boards.longest().narration().length()).and_then([&](StepRange range) {
        const auto paint = [&](QPainter& painter, bool vector) {
            paintSideBySide(painter, slide, boards, range.first, vector);
        };
        return savePainting(picture, path, titleOf(boards.first()), paint, progress);
    });
}

} // namespace triptych::ui
