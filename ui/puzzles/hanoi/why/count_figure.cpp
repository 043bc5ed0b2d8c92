#include "ui/puzzles/hanoi/why/count_figure.h"

#include "ui/puzzles/hanoi/words.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/common/wording/numbers.h"

#include <algorithm>

namespace triptych::ui::hanoi {

void CountFigure::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    const Theme& theme = canvas.theme;
    const QRectF room = roomOnCard(canvas);
    const Lettering total{
        .size = std::min(room.height() * 0.7, room.width() * 0.12), .colour = theme.accent, .bold = true};
    const std::vector<Call> chapters = m_solution.chapters();
    if (moment.shownStep() == 0 || chapters.size() < 2) {
        drawLabel(painter, room, moment.shownStep() == 0 ? "?" : formatCountBriefly(m_solution.length()),
                  total);
        return;
    }

    // The total takes a column and a half. Each sign stands on the line between two columns.
    const double pitch = room.width() / (static_cast<double>(chapters.size()) + 1.5);
    const Lettering term{.size = std::min(room.height() * 0.42, pitch * 0.3), .colour = theme.text};
    const QString sum = formatCountBriefly(m_solution.length());
    const QString equals = sum == formatCount(m_solution.length()) ? "=" : "≈";
    QRectF column(room.topLeft(), QSizeF(pitch, room.height()));
    for (const Call& chapter : chapters) {
        const QRectF upper = column.adjusted(0, room.height() * 0.2, 0, -room.height() * 0.2);
        drawLabel(painter, upper.adjusted(term.size / 2, 0, -term.size / 2, 0),
                  formatCountBriefly(chapter.length), term);
        drawLabel(painter, upper.translated(pitch / 2, 0), &chapter == &chapters.back() ? equals : "+", term);
        drawLabel(painter, column.adjusted(pitch * 0.06, room.height() * 0.75, -pitch * 0.06, 0),
                  Words::label(chapter.task), {.size = canvas.textSize, .colour = theme.mutedText});
        column.translate(pitch, 0);
    }
    drawLabel(painter, {column.topLeft() + QPointF(term.size / 2, 0), room.bottomRight()}, sum, total);
}

} // namespace triptych::ui::hanoi
