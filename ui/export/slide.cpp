#include "ui/export/slide.h"

#include "ui/common/wording/numbers.h"
#include "ui/document/session.h"
#include "ui/export/view_painting.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>

namespace triptych::ui {

namespace {

constexpr Qt::Alignment flushLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment flushRight = Qt::AlignRight | Qt::AlignVCenter;

/// How many times larger than 960 by 540 the slide looks.
double magnificationOf(QSizeF size) {
    return std::min(
        {std::sqrt(size.width() * size.height() / (960 * 540)), size.width() / 640, size.height() / 500});
}

/// Sets them from the right, and returns the room that is left.
QRectF paintReadouts(QPainter& painter, const Canvas& canvas, QRectF room,
                     const std::vector<Readout>& readouts) {
    const double em = canvas.textSize;
    const double width = std::min(9 * em, room.width() / 2 / std::max<qsizetype>(1, std::ssize(readouts)));
    room.setWidth(room.width() - width * std::ssize(readouts));
    QRectF cell(room.right() + em, room.top(), width - em, 1.9 * em);
    for (const Readout& readout : readouts) {
        drawLabel(painter, cell, readout.value,
                  {1.3 * em, colourOf(readout.tone, canvas.theme), flushRight, true});
        drawLabel(painter, {cell.left(), cell.bottom(), cell.width(), 1.3 * em}, readout.label,
                  {0.9 * em, canvas.theme.mutedText, flushRight});
        cell.translate(width, 0);
    }
    return room;
}

void paintHeadline(QPainter& painter, const Canvas& canvas, const QRectF& room, const Headline& headline) {
    const double em = canvas.textSize;
    const QRectF title(room.topLeft(), QSizeF(room.width(), 1.9 * em));
    drawLabel(painter, title, headline.title,
              {1.45 * em, colourOf(headline.tone, canvas.theme), flushLeft, true});
    drawParagraph(painter, {title.bottomLeft(), room.bottomRight()}, headline.detail,
                  {0.95 * em, canvas.theme.mutedText, Qt::AlignLeft | Qt::AlignTop});
}

void paintTrack(QPainter& painter, const Canvas& canvas, const QRectF& room, Moment moment,
                StepNumber length) {
    const double em = canvas.textSize;
    const auto counter = [length](StepNumber step) {
        return formatCountBriefly(step) + " / " + formatCountBriefly(length);
    };
    const Lettering lettering{0.9 * em, canvas.theme.mutedText, flushRight};
    const double labelWidth = widthOf(counter(length), lettering) + em;
    QRectF track(room.left(), room.center().y() - 0.14 * em, room.width() - labelWidth, 0.28 * em);
    drawLabel(painter, room.adjusted(track.width() + em / 2, 0, 0, 0), counter(moment.shownStep()),
              lettering);
    drawBox(painter, track, track.height() / 2, mixed(canvas.theme.background, canvas.theme.text, 0.14));
    // Whole steps only: a bar that crept would make every frame of a GIF differ from top to bottom.
    if (moment.shownStep() > 0) {
        track.setWidth(track.width() * static_cast<double>(moment.shownStep()) / static_cast<double>(length));
        drawBox(painter, track, track.height() / 2, canvas.theme.accent);
    }
}

} // namespace

void paintSlide(QPainter& painter, const Slide& slide, const Session& session, Moment moment, bool vector) {
    const Narration& narration = session.narration();
    painter.save();
    painter.fillRect(QRect(QPoint(), slide.size), slide.theme.background);
    painter.setRenderHint(QPainter::Antialiasing);

    // Scaling by a whole number keeps lines on pixels; larger text makes up the rest.
    const double magnification = magnificationOf(slide.size);
    const double zoom = magnification < 1 ? magnification : std::floor(magnification);
    painter.scale(zoom, zoom);
    const double em = 14 * magnification / zoom;
    const QRectF whole(QPointF(), QSizeF(slide.size) / zoom);
    Canvas canvas{.area = whole, .visible = whole, .theme = slide.theme, .textSize = em, .vector = vector};

    const QRectF page = whole.adjusted(1.4 * em, 0.7 * em, -1.4 * em, -0.5 * em);
    const QRectF header(page.topLeft(), QSizeF(page.width(), 3.7 * em));
    const QRectF track(page.left(), page.bottom() - 1.2 * em, page.width(), 1.2 * em);
    const QRectF words(page.left(), track.top() - 3 * em, page.width(), 3 * em);

    paintHeadline(painter, canvas, paintReadouts(painter, canvas, header, narration.readouts(moment.step)),
                  session.headlineAt(moment.step));
    drawParagraph(painter, words,
                  slide.caption.isEmpty() ? narration.sentence(moment.shownStep()) : slide.caption,
                  {1.2 * em, slide.theme.text});
    const QString title = titleOf(session);
    const Lettering footer{0.9 * em, slide.theme.mutedText, flushLeft};
    drawLabel(painter, track, title, footer);
    if (narration.length() > 0) {
        paintTrack(painter, canvas, track.adjusted(widthOf(title, footer) + em, 0, 0, 0), moment,
                   narration.length());
    }

    canvas.area = QRectF(QPointF(0.8 * em, header.bottom()), QPointF(whole.right() - 0.8 * em, words.top()));
    canvas.textSize = hasSidePanels(session) ? em * 6 / 7 : em;
    paintView(painter, canvas, session, moment, slide.code);
    painter.restore();
}

QImage imageOf(const Slide& slide, const Session& session, Moment moment) {
    // Painters cache pictures at the device's pixel ratio, and QPainter takes a ratio below 1 for 1.
    if (const double magnification = magnificationOf(slide.size); magnification < 1) {
        Slide larger = slide;
        larger.size = {qCeil(slide.size.width() / magnification) + 1,
                       qCeil(slide.size.height() / magnification) + 1};
        return imageOf(larger, session, moment)
            .scaled(slide.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    // With an alpha channel, text is smoothed in grey instead of for one kind of screen's coloured subpixels.
    QImage image(slide.size, QImage::Format_ARGB32_Premultiplied);
    {
        QPainter painter(&image);
        paintSlide(painter, slide, session, moment, false);
    }
    image.reinterpretAsFormat(QImage::Format_RGB32);
    return image;
}

QString titleOf(const Session& session) {
    const QString viewTitle = session.viewInfo().title;
    return viewTitle.isEmpty() ? session.kind().title() : session.kind().title() + " · " + viewTitle;
}

} // namespace triptych::ui
