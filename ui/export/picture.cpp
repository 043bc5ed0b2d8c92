#include "ui/export/picture.h"

#include "ui/document/session.h"
#include "ui/export/size_limits.h"
#include "ui/export/step_range.h"
#include "ui/export/svg.h"

#include <QBuffer>
#include <QCoreApplication>

namespace triptych::ui {

namespace {

QByteArray pngOf(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

std::optional<Picture::Format> pictureFormatOf(const QString& path) {
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        return Picture::Format::Png;
    }
    return path.endsWith(".svg", Qt::CaseInsensitive) ? std::optional(Picture::Format::Svg) : std::nullopt;
}

FileResult<SaveEnd> save(const Picture& picture, const QString& path, const Progress& progress) {
    if (picture.format == Picture::Format::Svg && !canWriteSvg()) {
        return tl::unexpected(QCoreApplication::translate(
            "triptych::ui::Export",
            "This build of Triptych cannot write SVG. Choose PNG, or PDF for a picture that stays sharp."));
    }
    const Slide& slide = picture.slide;
    if (const auto size = checkSize(slide.size, longestPictureSide); !size) {
        return tl::unexpected(size.error());
    }
    Session session(picture.snapshot);
    session.waitUntilIdle(progress.stop);
    if (progress.stop.stop_requested()) {
        return SaveEnd::Cancelled;
    }
    const StepNumber step = picture.step.value_or(session.moment().step);
    return fitted({step, step}, session.narration().length()).and_then([&](StepRange range) {
        const Moment moment{range.first};
        const auto paint = [&](QPainter& painter) { paintSlide(painter, slide, session, moment, true); };
        return saveStreamed(path, [&](QIODevice& file) {
            file.write(picture.format == Picture::Format::Svg ? svgOf(slide.size, titleOf(session), paint)
                                                              : pngOf(imageOf(slide, session, moment)));
            return progress.reach(1, 1);
        });
    });
}

} // namespace triptych::ui
