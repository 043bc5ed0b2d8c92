#include "ui/puzzles/hanoi/why/table_model.h"

#include "ui/puzzles/hanoi/why/card_figure.h"

#include <algorithm>

namespace triptych::ui::hanoi {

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

} // namespace triptych::ui::hanoi
