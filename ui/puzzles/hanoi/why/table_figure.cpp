#include "ui/puzzles/hanoi/why/table_figure.h"

#include "ui/common/collect.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/why/program_trace.h"
#include "ui/puzzles/hanoi/words.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

QString cellText(StepNumber moves) {
    return formatCountBriefly(moves, 9'999'999);
}

template <typename Visit>
void forCellsOf(const Sheet& sheet, Visit visit) {
    for (int row = 0; row < sheet.shown.rows; ++row) {
        for (int column = 0; column < sheet.shown.columns; ++column) {
            visit(Cell{sheet.first.row + row, sheet.first.column + column});
        }
    }
}

} // namespace

QRectF Sheet::boxOf(Cell cell) const {
    return {cells.topLeft() + QPointF((cell.column - first.column) * cellSize.width(),
                                      (cell.row - first.row) * cellSize.height()),
            cellSize};
}

std::optional<Cell> Sheet::cellAt(QPointF point) const {
    if (!cells.contains(point)) {
        return std::nullopt;
    }
    const QPointF inside = point - cells.topLeft();
    return Cell{first.row + std::min(static_cast<int>(inside.y() / cellSize.height()), shown.rows - 1),
                first.column + std::min(static_cast<int>(inside.x() / cellSize.width()), shown.columns - 1)};
}

Task TableModel::taskAt(StepNumber step) const {
    return step == 0 || step > table->cellCount() ? plan().wholeTask()
                                                  : table->taskOf(static_cast<int>(step) - 1);
}

Task TableModel::taskOf(Cell cell) const {
    const Move column = table->columns()[cell.column];
    return {Task::Kind::Tower, cell.row, column.from, column.to};
}

Sheet TableModel::sheetAt(StepNumber step, const Canvas& canvas) const {
    const QRectF room = roomOnCard(canvas);
    const double unit = textSizeOn(canvas);
    const Cell current = step == 0 ? Cell{} : Cell{taskAt(step).disks, table->columnOf(taskAt(step))};
    Sheet sheet;
    sheet.textSize = unit;
    sheet.formula = {room.left(), room.bottom() - unit * 2.8, room.width(), unit * 2.8};

    const int rows = state().disks() + 1;
    const double height = std::max(room.height() - unit * 3.3, 1.0);
    sheet.shown.rows = std::clamp(static_cast<int>(height / (unit * 1.7)) - 1, 2, rows);
    sheet.first.row = std::clamp(current.row - std::max(sheet.shown.rows - 2, 1), 0, rows - sheet.shown.rows);

    // Digits are measured by count, since this runs in every frame.
    qsizetype digits = 3;
    for (int column = 0; column < columns(); ++column) {
        digits = std::max(
            digits, cellText(plan().cost(taskOf({sheet.first.row + sheet.shown.rows - 1, column}))).size());
    }
    const double stub = unit * (isClassic(puzzle().colours) ? 1.8 : 3.6);
    const double width = std::max(room.width() - stub, 1.0);
    const double narrowest = unit * (0.68 * static_cast<double>(std::min<qsizetype>(digits, 9)) + 0.6);
    sheet.shown.columns = std::clamp(static_cast<int>(width / narrowest), 1, columns());
    sheet.first.column =
        std::clamp(current.column - sheet.shown.columns / 2, 0, columns() - sheet.shown.columns);

    sheet.cellSize = {width / sheet.shown.columns, std::min(height / (sheet.shown.rows + 1), unit * 3.4)};
    sheet.cells = {room.left() + stub, room.top() + sheet.cellSize.height(), width,
                   sheet.shown.rows * sheet.cellSize.height()};
    return sheet;
}

void TableFigure::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    const StepNumber step = moment.shownStep();
    const Sheet sheet = model().sheetAt(step, canvas);
    const auto pointed =
        model().pointer && canvas.interactive ? sheet.cellAt(*model().pointer) : std::nullopt;
    std::optional<Task> explained;
    if (pointed && model().stepThatFills(*pointed) <= step) {
        explained = model().taskOf(*pointed);
    } else if (step > 0) {
        explained = model().taskAt(step);
    }
    paintHeadings(painter, canvas.theme, sheet);
    paintCells(painter, canvas.theme, sheet, step, explained);
    paintFormula(painter, canvas.theme, sheet, explained.value_or(Task{}));
}

std::optional<QRectF> TableFigure::rectOf(Cell place, const Canvas& canvas, Moment moment) const {
    const Sheet sheet = model().sheetAt(moment.shownStep(), canvas);
    std::optional<QRectF> found;
    forCellsOf(sheet, [&](Cell cell) {
        if (placeOfCell(model().taskOf(cell)) == place) {
            found = sheet.boxOf(cell);
        }
    });
    return found;
}

void TableFigure::paintHeadings(QPainter& painter, const Theme& theme, const Sheet& sheet) const {
    const double unit = sheet.textSize;
    const Lettering heading = inBold(unit, theme.mutedText);
    const std::vector<Colour>& colours = model().puzzle().colours;
    for (int column = sheet.first.column; column < sheet.first.column + sheet.shown.columns; ++column) {
        const Move ends = model().table->columns()[column];
        drawFitting(
            painter, sheet.boxOf({sheet.first.row - 1, column}).adjusted(unit * 0.25, 0, -unit * 0.25, 0),
            {Words::arrow(ends).remove(u' '), Words::source(ends.from) + u',' + Words::target(ends.to)},
            heading);
    }
    for (int row = sheet.first.row - 1; row < sheet.first.row + sheet.shown.rows; ++row) {
        const QPointF left(sheet.formula.left(), sheet.boxOf({row, 0}).center().y());
        const bool isHeading = row < sheet.first.row;
        drawFitting(painter, {left - QPointF(0, unit), QSizeF(1.6, 2) * unit},
                    {isHeading ? "n" : QString::number(row)}, heading);
        if (!isHeading && row > 0 && !isClassic(colours)) {
            drawColourChip(painter, {left + QPointF(1.7, -0.62) * unit, QSizeF(1.65, 1.24) * unit},
                           colours[row - 1], theme);
        }
    }
    if (const double columns = model().columns(); sheet.shown.columns < columns) {
        const double pitch = sheet.cells.width() / columns;
        drawBox(painter,
                {sheet.cells.left() + pitch * sheet.first.column, sheet.cells.bottom() + 2,
                 pitch * sheet.shown.columns, 3},
                1.5, theme.line);
    }
}

void TableFigure::paintCells(QPainter& painter, const Theme& theme, const Sheet& sheet, StepNumber step,
                             std::optional<Task> explained) const {
    const Parts parts = explained && explained->disks > 0 ? model().plan().split(*explained) : Parts();
    forCellsOf(sheet, [&](Cell cell) {
        const Task task = model().taskOf(cell);
        const QRectF box = shrunk(sheet.boxOf(cell), 2);
        const bool used = std::ranges::count(parts, task) > 0;
        const bool current = task == explained;
        if (current) {
            drawBox(painter, box, 4, theme.accent);
        } else if (used) {
            drawBox(painter, box, 4, mixed(theme.surface, theme.accent, 0.16), theme.accent, 2);
        } else {
            painter.fillRect(box.toRect(), theme.inset);
        }
        if (model().stepThatFills(cell) <= step) {
            const StepNumber moves = model().plan().cost(task);
            drawFitting(painter, box, {cellText(moves), formatCountBriefly(moves, 999).remove(u' ')},
                        {.size = sheet.textSize,
                         .colour = current ? theme.onAccent : theme.text,
                         .bold = current || used});
        } else if (task == model().plan().wholeTask()) {
            drawFitting(painter, box, {"?"}, inBold(sheet.textSize, theme.mutedText));
        }
    });
}

void TableFigure::paintFormula(QPainter& painter, const Theme& theme, const Sheet& sheet, Task task) const {
    if (task.disks == 0) {
        drawFitting(painter, sheet.formula, {"f[0, p, q] = 0"}, {sheet.textSize, theme.text});
        return;
    }
    const Plan& plan = model().plan();
    const auto terms = collect<QStringList>(
        plan.split(task), [](Task part) { return part.isSingleMove() ? "1" : Words::cell(part); });
    const QString formula = Words::cell(task) + " = " + terms.join(" + ");
    const QRectF line(sheet.formula.topLeft(), QSizeF(sheet.formula.width(), sheet.formula.height() / 2));
    drawFitting(painter, line, {formula, QString(formula).remove(u' '), Words::cell(task)},
                {sheet.textSize, theme.text});
    drawFitting(painter, line.translated(0, line.height()),
                {"= " + Words::sum(plan, plan.route(task), task), formatCountBriefly(plan.cost(task))},
                inBold(sheet.textSize, theme.accent));
}

} // namespace triptych::ui::hanoi
