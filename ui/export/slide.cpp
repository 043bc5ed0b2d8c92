#include "ui/export/slide.h"

#include "ui/common/wording/numbers.h"
#include "ui/export/scene_boards.h"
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

/// Where the parts of a slide stand.
struct SlideLayout {
    QRectF board{};
    QRectF title{};
    QRectF detail{};
    QRectF readouts{};
    QRectF sentence{};
    QRectF name{};
    QRectF track{};
    /// The words stand in a column beside the board.
    bool beside = false;
};

/// Cuts a strip off the top of `room`, or with a negative height off its bottom.
QRectF cutStrip(QRectF& room, double height) {
    const QRectF before = room;
    room.adjust(0, std::max(height, 0.0), 0, std::min(height, 0.0));
    return height > 0 ? QRectF(before.topLeft(), room.topRight())
                      : QRectF(room.bottomLeft(), before.bottomRight());
}

SlideLayout layoutBeside(QRectF page, double boardWidth, double em) {
    SlideLayout layout{.board = {page.topLeft(), QSizeF(boardWidth, page.height())}, .beside = true};
    page.adjust(boardWidth + 1.5 * em, em, -em, -em);
    layout.name = cutStrip(page, 1.8 * em);
    layout.title = cutStrip(page, 2.6 * em);
    layout.detail = cutStrip(page, 5 * em);
    layout.track = cutStrip(page, -1.4 * em);
    layout.readouts = cutStrip(page, -5 * em);
    layout.sentence = page;
    return layout;
}

SlideLayout layoutStacked(QRectF page, double em, double readoutsWidth, double nameWidth) {
    SlideLayout layout;
    const auto indented = [em](const QRectF& strip) { return strip.adjusted(0.6 * em, 0, -0.6 * em, 0); };
    QRectF header = indented(cutStrip(page, 4.1 * em));
    readoutsWidth = std::min(readoutsWidth, header.width() / 2);
    layout.readouts = header.adjusted(header.width() - readoutsWidth, 0, 0, 0);
    header.setRight(layout.readouts.left() - em / 2);
    layout.title = cutStrip(header, 1.9 * em);
    layout.detail = header;
    layout.name = indented(cutStrip(page, -1.2 * em));
    layout.track = layout.name.adjusted(nameWidth + em, 0, 0, 0);
    layout.sentence = indented(cutStrip(page, -3 * em));
    layout.board = page;
    return layout;
}

/// A board that would leave both sides of a wide slide empty takes its whole height instead.
SlideLayout layoutOf(const Canvas& canvas, const Session& session, int readouts) {
    const double em = canvas.textSize;
    const QRectF page = canvas.area.adjusted(0.8 * em, 0.6 * em, -0.8 * em, -0.6 * em);
    const QSizeF squares = session.state().extent() + QSize(1, 1);
    const double boardWidth = page.height() * squares.width() / squares.height();
    if (!hasSidePanels(session) && page.width() - boardWidth >= 22 * em) {
        return layoutBeside(page, std::max(boardWidth, page.width() - 34 * em), em);
    }
    return layoutStacked(page, em, 8.5 * em * readouts,
                         widthOf(titleOf(session), {.size = canvas.type().caption()}));
}

void paintReadouts(QPainter& painter, const Canvas& canvas, const SlideLayout& layout,
                   const std::vector<Readout>& readouts) {
    const double em = canvas.textSize;
    const double pitch = (layout.readouts.width() + em / 2) / std::max<qsizetype>(1, std::ssize(readouts));
    QRectF tile(layout.readouts.topLeft(), QSizeF(pitch - em / 2, 3.6 * em));
    for (const Readout& readout : readouts) {
        drawBox(painter, tile, 0.4 * em, mixed(canvas.theme.background, canvas.theme.text, 0.06));
        QRectF room = tile.adjusted(0.3 * em, 0.2 * em, -0.3 * em, -0.3 * em);
        drawLabel(
            painter, cutStrip(room, 1.9 * em), readout.value,
            {.size = canvas.type().title(), .colour = colourOf(readout.tone, canvas.theme), .bold = true});
        drawLabel(painter, room, readout.label, {canvas.type().caption(), canvas.theme.mutedText});
        tile.translate(pitch, 0);
    }
}

void paintWords(QPainter& painter, const Canvas& canvas, const SlideLayout& layout, const Headline& headline,
                const QString& sentence) {
    // A column of its own has room for the next size up.
    const TypeScale type{layout.beside ? canvas.type().large() : canvas.textSize};
    drawLabel(painter, layout.title, headline.title,
              {type.title(), colourOf(headline.tone, canvas.theme), flushLeft, true});
    drawParagraph(painter, layout.detail, headline.detail,
                  {type.body, canvas.theme.mutedText, Qt::AlignLeft | Qt::AlignTop});
    drawParagraph(painter, layout.sentence, sentence,
                  {layout.beside ? type.title() : type.large(), canvas.theme.text, flushLeft});
}

void paintTrack(QPainter& painter, const Canvas& canvas, const QRectF& room, Moment moment,
                StepNumber length) {
    const double em = canvas.textSize;
    const auto counter = [length](StepNumber step) {
        return formatCountBriefly(step) + " / " + formatCountBriefly(length);
    };
    const Lettering lettering{canvas.type().caption(), canvas.theme.mutedText, flushRight};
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

/// `vector` as in `Canvas`.
void paintSlide(QPainter& painter, const Slide& slide, const Session& session, Moment wanted, bool vector) {
    const Narration& narration = session.narration();
    const Moment moment = momentWithin(session, wanted);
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

    const std::vector<Readout> readouts = narration.readouts(moment.step);
    const SlideLayout layout = layoutOf(canvas, session, static_cast<int>(readouts.size()));
    paintReadouts(painter, canvas, layout, readouts);
    paintWords(painter, canvas, layout, session.headlineAt(moment.step),
               slide.caption.isEmpty() ? narration.sentence(moment.shownStep()) : slide.caption);
    drawLabel(painter, layout.name, titleOf(session),
              {canvas.type().caption(), slide.theme.mutedText, flushLeft});
    if (narration.length() > 0) {
        paintTrack(painter, canvas, layout.track, moment, narration.length());
    }

    canvas.area = layout.board;
    canvas.textSize = hasSidePanels(session) ? em * 6 / 7 : em;
    paintView(painter, canvas, session, moment, slide.code);
    painter.restore();
}

Slide halfOf(const Slide& slide, const QString& caption) {
    return {{slide.size.width() / 2, slide.size.height()}, slide.theme, caption, slide.code};
}

} // namespace

void paintVectorSlide(QPainter& painter, const Slide& slide, const Session& session, Moment moment,
                      const Session* beside) {
    const Slide first = beside ? halfOf(slide, slide.caption) : slide;
    paintSlide(painter, first, session, moment, true);
    if (beside) {
        painter.translate(first.size.width(), 0);
        paintSlide(painter, halfOf(slide, {}), *beside, moment, true);
    }
}

QImage imageOf(const Slide& slide, const Session& session, Moment moment, const Session* beside) {
    if (beside) {
        return paintedImage(slide.size, slide.theme.background, [&](QPainter& painter) {
            painter.drawImage(0, 0, imageOf(halfOf(slide, slide.caption), session, moment));
            painter.drawImage(slide.size.width() / 2, 0, imageOf(halfOf(slide, {}), *beside, moment));
        });
    }
    // Painters cache pictures at the device's pixel ratio, and QPainter takes a ratio below 1 for 1.
    const double reduction = std::min(magnificationOf(slide.size), 1.0);
    Slide painted = slide;
    painted.size = {qCeil(slide.size.width() / reduction), qCeil(slide.size.height() / reduction)};
    const auto paint = [&](QPainter& painter) { paintSlide(painter, painted, session, moment, false); };
    return paintedImage(painted.size, slide.theme.background, paint)
        .scaled(slide.size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString titleOf(const Session& session) {
    const QString viewTitle = session.viewInfo().title;
    return viewTitle.isEmpty() ? session.kind().title() : session.kind().title() + " · " + viewTitle;
}

} // namespace triptych::ui
