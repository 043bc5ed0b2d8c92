#include "ui/puzzles/hanoi/why/table_model.h"

#include "ui/puzzles/hanoi/why/card_figure.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

namespace triptych::ui::hanoi {
namespace {

/// The `count` columns that matter most to a cell: its own, those of its formula, and then the nearest.
std::vector<int> columnsFor(const TableModel& model, Cell cell, int count) {
    const Parts parts = cell.row > 0 ? model.plan().split(model.taskOf(cell)) : Parts();
    std::vector<int> columns(model.columns());
    std::iota(columns.begin(), columns.end(), 0);
    std::ranges::sort(columns, {}, [&](int column) {
        const bool needed =
            column == cell.column || std::ranges::count(parts, model.taskOf({cell.row - 1, column})) > 0;
        return std::tuple(!needed, std::abs(column - cell.column), column);
    });
    columns.resize(count);
    std::ranges::sort(columns);
    return columns;
}

} // namespace

QRectF Sheet::boxOf(Cell cell) const {
    const auto place = static_cast<double>(std::ranges::lower_bound(columns, cell.column) - columns.begin());
    return {cells.topLeft() + QPointF(place * cellSize.width(), (cell.row - firstRow) * cellSize.height()),
            cellSize};
}

std::optional<Cell> Sheet::cellAt(QPointF point) const {
    if (!cells.contains(point)) {
        return std::nullopt;
    }
    const QPointF inside = point - cells.topLeft();
    return Cell{
        firstRow + std::min(static_cast<int>(inside.y() / cellSize.height()), rows - 1),
        columns[std::min(static_cast<std::size_t>(inside.x() / cellSize.width()), columns.size() - 1)]};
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
    sheet.rows = std::clamp(static_cast<int>(height / (unit * 1.6)) - 1, 2, rows);
    sheet.firstRow = std::clamp(current.row - std::max(sheet.rows - 2, 1), 0, rows - sheet.rows);

    // Digits are measured by count, since this runs in every frame.
    qsizetype digits = 3;
    for (int column = 0; column < columns(); ++column) {
        digits =
            std::max(digits, cellText(plan().cost(taskOf({sheet.firstRow + sheet.rows - 1, column}))).size());
    }
    const double stub = unit * (isClassic(puzzle().colours) ? 1.8 : 3.6);
    const double width = std::max(room.width() - stub, 1.0);
    const double narrowest = unit * (0.68 * static_cast<double>(std::min<qsizetype>(digits, 9)) + 0.6);
    const int fitting = std::clamp(static_cast<int>(width / narrowest), 1, columns());
    sheet.columns = columnsFor(*this, current, fitting);

    sheet.cellSize = {width / fitting, std::min(height / (sheet.rows + 1), unit * 3.4)};
    sheet.cells = {room.left() + stub, room.top() + sheet.cellSize.height(), width,
                   sheet.rows * sheet.cellSize.height()};
    return sheet;
}

} // namespace triptych::ui::hanoi
