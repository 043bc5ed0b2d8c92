#include "ui/puzzles/knights/why/queue_figure.h"

#include "ui/common/wording/numbers.h"
#include "ui/paint/lettering.h"
#include "ui/paint/motion.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/paint/colours.h"
#include "ui/puzzles/knights/words.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::knights {
namespace {

constexpr double queueRowHeight = 2;

/// It grows on a wide card, and gives way on a narrow one.
double queueTextSize(const Canvas& canvas) {
    const double width = std::max(canvas.area.width(), 1.0);
    return std::clamp(canvas.textSize, width / 14, width / 8);
}

void paintQueued(QPainter& painter, const Canvas& canvas, const QRectF& row, const QString& name,
                 int distance, const QColor& colour) {
    const double text = queueTextSize(canvas);
    const QRectF chip = row.adjusted(0, text * 0.12, 0, -text * 0.12);
    const QRectF inside = chip.adjusted(text * 0.6, 0, -text * 0.6, 0);
    paintChip(painter, chip, colour, canvas.theme);
    drawLabel(painter, inside, name, {text, inkOn(colour), Qt::AlignLeft | Qt::AlignVCenter, true});
    drawLabel(painter, inside, QString::number(distance),
              {text, inkOn(colour), Qt::AlignRight | Qt::AlignVCenter});
}

} // namespace

QColor waveColour(const SearchTrace& trace, int distance, const Theme& theme) {
    return heatColour(static_cast<double>(distance) / std::max(1, trace.visits().back().distance), theme);
}

void paintChip(QPainter& painter, const QRectF& box, const QColor& colour, const Theme& theme) {
    drawBox(painter, box, box.height() * 0.28, colour, theme.highContrast ? theme.text : QColor());
}

void QueueFigure::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber /*step*/) const {
    QRectF title = drawCard(painter, canvas);
    const double text = queueTextSize(canvas);
    title.setHeight(text * 1.6);
    drawLabel(painter, title, tr("Queue"), {text, canvas.theme.text, Qt::AlignCenter, true});
}

void QueueFigure::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    const double height = queueTextSize(canvas) * queueRowHeight;
    const QRectF room = roomOnCard(canvas).adjusted(0, height, 0, 0);
    const auto rowAt = [&](double place) {
        return QRectF(room.left(), room.top() + place * height, room.width(), height);
    };
    const Lettering note{queueTextSize(canvas), canvas.theme.mutedText};
    const auto before = m_trace.stateAt(static_cast<int>(moment.step));
    const auto after = m_trace.stateAt(static_cast<int>(moment.shownStep()));
    const double progress = eased(moment.fraction);
    const int waiting = after.found - before.taken;
    const auto rows = static_cast<int>(room.height() / height);
    const int shown = waiting > rows ? std::max(0, rows - 1) : waiting;
    for (int place = 0; place < shown; ++place) {
        const int index = before.taken + place;
        const SearchTrace::Visit& visit = m_trace.visits()[index];
        const bool leaves = index < after.taken;
        const double advance = after.taken > before.taken && !leaves ? progress : 0;
        const double presence = index >= before.found ? progress : 1;
        painter.setOpacity(leaves ? 1 - phase(progress, 0, 0.5) : presence);
        paintQueued(painter, canvas, rowAt(place - advance), nameOf(visit.square), visit.distance,
                    waveColour(m_trace, visit.distance, canvas.theme));
    }
    painter.setOpacity(1);
    if (waiting == 0) {
        drawLabel(painter, rowAt(0), tr("empty"), note);
    } else if (waiting > shown) {
        drawLabel(painter, rowAt(shown), tr("%1 more").arg(formatCount(waiting - shown)), note);
    }
}

} // namespace triptych::ui::knights
