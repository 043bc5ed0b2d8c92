#include "ui/puzzles/hanoi/why/milestone_figure.h"

#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/common/wording/numbers.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::hanoi {

MilestoneFigure::MilestoneFigure(Host& host, const Timeline& solution)
    : m_host(host), m_solution(solution), m_milestones(milestones(solution)) {}

void MilestoneFigure::paintBackdrop(QPainter& painter, const Canvas& canvas) const {
    const Theme& theme = canvas.theme;
    const double unit = textSizeOn(canvas);
    const std::vector<Call> chapters = m_solution.chapters();
    for (int index = 0; index < count(); ++index) {
        const QRectF picture = pictureOf(index, canvas);
        const double padding = unit * 0.3;
        drawBox(painter, picture, 6, theme.inset);
        drawThumbnail(painter, picture.adjusted(padding, padding, -padding, -padding),
                      m_solution.puzzle().colours, m_milestones[index].position, m_solution.plan().disks(),
                      theme);
        const QString caption =
            index == 0 ? Words::start() : tr("after %1").arg(formatCountBriefly(m_milestones[index].step));
        drawLabel(painter, {picture.left(), picture.top() - unit * 1.7, picture.width(), unit * 1.5}, caption,
                  {unit * 0.95, theme.mutedText});
    }
    for (int index = 0; index + 1 < count(); ++index) {
        const QRectF bar = stretchAfter(index, canvas);
        const Call& chapter = chapters[index];
        const bool single = chapter.task.isSingleMove();
        drawBox(painter, bar, bar.height() / 2, theme.line);
        const QRectF line(bar.left(), bar.bottom() + unit * 0.3, bar.width(), unit * 1.35);
        drawLabel(painter, line, Words::moves(chapter.length),
                  {.size = unit, .colour = theme.text, .bold = true});
        drawLabel(painter, line.translated(0, line.height()), Words::label(chapter.task),
                  {unit * 0.9, single ? theme.accent : theme.mutedText});
    }
}

void MilestoneFigure::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    for (int index = 0; index < count(); ++index) {
        const StepNumber step = m_milestones[index].step;
        if (moment == Moment{step, 0}) {
            drawBox(painter, pictureOf(index, canvas), 6, {}, canvas.theme.accent, 3);
        }
        if (index + 1 < count() && moment.shownStep() > step) {
            const double done = (static_cast<double>(moment.step - step) + moment.fraction) /
                                static_cast<double>(m_milestones[index + 1].step - step);
            QRectF bar = stretchAfter(index, canvas);
            bar.setWidth(std::max(bar.height(), bar.width() * std::min(done, 1.0)));
            drawBox(painter, bar, bar.height() / 2, canvas.theme.accent);
        }
    }
}

bool MilestoneFigure::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    const auto index = pictureAt(pointer.position, canvas);
    if (pointer.action != Pointer::Action::Press || !index) {
        return false;
    }
    m_host.seek(m_milestones[*index].step);
    return true;
}

bool MilestoneFigure::handleKey(const Key& key) {
    if (key.code < Qt::Key_1 || key.code >= Qt::Key_1 + count()) {
        return false;
    }
    m_host.seek(m_milestones[key.code - Qt::Key_1].step);
    return true;
}

Qt::CursorShape MilestoneFigure::cursorAt(QPointF point, const Canvas& canvas) const {
    return pictureAt(point, canvas) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

QRectF MilestoneFigure::pictureOf(int index, const Canvas& canvas) const {
    const double unit = textSizeOn(canvas);
    const QRectF room = roomOnCard(canvas).adjusted(0, unit * 1.7, 0, -unit * 4.1);
    const double pitch = room.width() / std::max(count(), 3);
    const double height = std::clamp(
        room.height(), 0.0, std::max(pitch * std::min(0.3 + 0.13 * m_solution.plan().disks(), 1.5), 0.0));
    return {room.center().x() + pitch * (index - count() / 2.0) + unit * 0.25, room.center().y() - height / 2,
            pitch - unit * 0.5, height};
}

QRectF MilestoneFigure::stretchAfter(int index, const Canvas& canvas) const {
    const double unit = textSizeOn(canvas);
    const QRectF from = pictureOf(index, canvas);
    return {QPointF(from.center().x() + unit * 0.25, from.bottom() + unit * 0.7),
            QPointF(pictureOf(index + 1, canvas).center().x() - unit * 0.25, from.bottom() + unit * 1.1)};
}

std::optional<int> MilestoneFigure::pictureAt(QPointF point, const Canvas& canvas) const {
    for (int index = 0; index < count(); ++index) {
        if (pictureOf(index, canvas).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace triptych::ui::hanoi
