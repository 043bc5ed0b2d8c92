#include "ui/puzzles/hanoi/why/table_figure.h"

#include "ui/common/wording/numbers.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/words.h"

#include <QPainter>

#include <algorithm>
#include <cstdlib>

namespace triptych::ui::hanoi {
namespace {

/// A number too long for its cell is easier to read on two lines than shrunk onto one.
void drawCellNumber(QPainter& painter, const QRectF& box, const QString& number, const Lettering& lettering) {
    constexpr double digitWidthBySize = 0.6;
    if (static_cast<double>(number.size()) * lettering.size * digitWidthBySize < box.width() * 1.6) {
        drawLabel(painter, box, number, lettering);
        return;
    }
    const qsizetype times = number.indexOf(u'×');
    const qsizetype cut =
        times >= 0 ? times : std::max<qsizetype>(0, number.size() - (number.size() > 10 ? 7 : 3));
    const QRectF upper(box.topLeft(), QSizeF(box.width(), box.height() / 2));
    Lettering smaller = lettering;
    smaller.size = upper.height() * 0.9;
    drawLabel(painter, upper, number.left(cut), smaller);
    drawLabel(painter, upper.translated(0, upper.height()), number.mid(cut), smaller);
}

} // namespace

QRectF Sheet::boxOf(int row, int column) const {
    return {cells.topLeft() + QPointF(column * cellSize.width(), (row - firstRow) * cellSize.height()),
            cellSize};
}

std::optional<int> Sheet::cellAt(QPointF point) const {
    if (!cells.contains(point)) {
        return std::nullopt;
    }
    const int row = std::min(static_cast<int>((point.y() - cells.top()) / cellSize.height()), rows - 1);
    const int column = std::min(static_cast<int>((point.x() - cells.left()) / cellSize.width()), columns - 1);
    return (firstRow + row) * columns + column;
}

std::optional<int> TableModel::cellOf(StepNumber step) const {
    if (step == 0) {
        return std::nullopt;
    }
    return step > table->cellCount() ? table->answerCell() : static_cast<int>(step) - 1;
}

QString TableFigure::sumOf(Task task) const {
    QStringList terms;
    for (const Task& part : model().plan().split(task)) {
        terms << formatCountBriefly(model().plan().cost(part));
    }
    const QString total = formatCountBriefly(model().plan().cost(task));
    const QString equals = total == formatCount(model().plan().cost(task)) ? "= " : "≈ ";
    return equals + terms.join(" + ") + (terms.size() == 1 ? QString() : u' ' + equals + total);
}

void TableFigure::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    const StepNumber step = moment.shownStep();
    const Sheet sheet = model().sheetAt(step, canvas);
    const auto pointed =
        model().pointer && canvas.interactive ? sheet.cellAt(*model().pointer) : std::nullopt;
    const auto explained = pointed && *pointed < step ? pointed : model().cellOf(step);
    paintHeadings(painter, canvas.theme, sheet);
    paintCells(painter, canvas.theme, sheet, step, explained);
    if (explained) {
        paintFormula(painter, canvas.theme, sheet, model().table->taskOf(*explained));
    } else {
        drawLabel(painter, sheet.formula, "f(0, a, b) = 0", {sheet.textSize * 1.1, canvas.theme.text});
    }
}

Sheet TableModel::sheetAt(StepNumber step, const Canvas& canvas) const {
    const QRectF room = roomOnCard(canvas);
    Sheet sheet;
    sheet.columns = static_cast<int>(table->columns().size());
    sheet.textSize = textSizeOn(canvas);
    const double formulaHeight = sheet.textSize * 3.7;
    const double stub = sheet.textSize * 4.4;
    const double height = std::max(room.height() - formulaHeight, 1.0);
    sheet.rows = std::min(std::max(static_cast<int>(height / (sheet.textSize * 2)) - 1, 2), plan().disks());
    sheet.cellSize = {std::max((room.width() - stub) / sheet.columns, 1.0),
                      std::min(height / (sheet.rows + 1), sheet.textSize * 3.4)};
    const int currentRow = cellOf(step).value_or(0) / sheet.columns;
    sheet.firstRow = std::clamp(currentRow - std::max(sheet.rows - 2, 1), 0, plan().disks() - sheet.rows);
    sheet.cells = {room.left() + stub, room.top() + sheet.cellSize.height(),
                   sheet.columns * sheet.cellSize.width(), sheet.rows * sheet.cellSize.height()};
    sheet.formula = {room.left(), room.bottom() - sheet.textSize * 3.2, room.width(), sheet.textSize * 3.2};
    return sheet;
}

void TableFigure::paintHeadings(QPainter& painter, const Theme& theme, const Sheet& sheet) const {
    const double unit = sheet.textSize;
    const Lettering heading{.size = unit, .colour = theme.mutedText, .bold = true};
    for (int column = 0; column < sheet.columns; ++column) {
        const QRectF box = sheet.boxOf(sheet.firstRow - 1, column).adjusted(unit * 0.4, 0, -unit * 0.4, 0);
        QString journey = Words::arrow(model().table->columns()[column]);
        // Spaces inside narrow headings would make them run together.
        drawLabel(painter, box, box.width() < unit * 4 ? journey.remove(u' ') : journey, heading);
    }
    for (int row = sheet.firstRow - 1; row < sheet.firstRow + sheet.rows; ++row) {
        const double middle = sheet.boxOf(row, 0).center().y();
        const bool isHeading = row < sheet.firstRow;
        drawLabel(painter, {sheet.formula.left(), middle - unit, unit * 1.7, unit * 2},
                  isHeading ? "n" : QString::number(row + 1), heading);
        if (!isHeading) {
            drawColourChip(painter,
                           {sheet.formula.left() + unit * 1.9, middle - unit * 0.7, unit * 2, unit * 1.4},
                           model().plan().puzzle().colours[row], theme);
        }
    }
}

void TableFigure::paintCells(QPainter& painter, const Theme& theme, const Sheet& sheet, StepNumber filled,
                             std::optional<int> explained) const {
    const std::vector<Task> used = explained ? model().table->tasksUsedBy(*explained) : std::vector<Task>();
    const double size = std::min(sheet.textSize * 1.35, sheet.cellSize.height() * 0.52);
    for (int cell = sheet.firstRow * sheet.columns; cell < (sheet.firstRow + sheet.rows) * sheet.columns;
         ++cell) {
        const auto [row, column] = std::div(cell, sheet.columns);
        const Task task = model().table->taskOf(cell);
        const QRectF box = sheet.boxOf(row, column).adjusted(2, 2, -2, -2);
        const auto uses = std::ranges::count_if(used, [&](Task part) {
            return part.disks == task.disks && model().table->columnOf(part) == column;
        });
        if (cell == explained) {
            drawBox(painter, box, 4, theme.accent);
        } else if (uses > 0) {
            drawBox(painter, box, 4, mixed(theme.surface, theme.accent, 0.16), theme.accent, 2);
        } else {
            painter.fillRect(box.toRect(), theme.inset);
        }
        if (cell < filled) {
            drawCellNumber(painter, box.adjusted(2, 0, -2, 0), formatCountBriefly(model().plan().cost(task)),
                           {.size = size,
                            .colour = cell == explained ? theme.onAccent : theme.text,
                            .bold = cell == explained || uses > 0});
        } else if (cell == model().table->answerCell()) {
            drawLabel(painter, box, "?", {.size = size, .colour = theme.mutedText, .bold = true});
        }
    }
}

void TableFigure::paintFormula(QPainter& painter, const Theme& theme, const Sheet& sheet, Task task) const {
    QStringList terms;
    for (const Task& part : model().plan().split(task)) {
        terms << (part.isSingleMove() ? QStringLiteral("1") : Words::call(part));
    }
    const QRectF line(sheet.formula.topLeft(), QSizeF(sheet.formula.width(), sheet.formula.height() / 2));
    drawLabel(painter, line, Words::call(task) + " = " + terms.join(" + "),
              {sheet.textSize * 1.1, theme.text});
    drawLabel(painter, line.translated(0, line.height()), sumOf(task),
              {.size = sheet.textSize * 1.1, .colour = theme.accent, .bold = true});
}

} // namespace triptych::ui::hanoi
