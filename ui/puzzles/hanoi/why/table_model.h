#pragma once

#include "core/hanoi/trace/table.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/views/board_view.h"

namespace triptych::ui::hanoi {

[[nodiscard]] inline QString cellText(StepNumber moves) {
    return formatCountBriefly(moves, 9'999'999);
}

/// The part of the table in sight, which follows the cell being filled. A cell's row is its number of disks.
struct Sheet {
    int firstRow = 0;
    int rows = 0;
    /// In order. If not all fit, those that the cell's formula uses are among them.
    std::vector<int> columns;
    double textSize = 0;
    QSizeF cellSize;
    QRectF cells;
    QRectF formula;

    [[nodiscard]] QRectF boxOf(Cell cell) const;
    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;
};

/// Row 0 is filled from the start, and each step fills one more cell. The last step reads off the answer.
struct TableModel final : BoardModel {
    std::optional<Table> table;
    std::optional<QPointF> pointer;

    [[nodiscard]] int columns() const { return static_cast<int>(table->columns().size()); }
    /// The whole task, unless the step fills a cell.
    [[nodiscard]] Task taskAt(StepNumber step) const;
    [[nodiscard]] Task taskOf(Cell cell) const;
    [[nodiscard]] int stepThatFills(Cell cell) const {
        return std::max(0, (cell.row - 1) * columns() + cell.column + 1);
    }
    [[nodiscard]] Sheet sheetAt(StepNumber step, const Canvas& canvas) const;

    Job refresh(StateChanges /*changes*/) override {
        table.emplace(plan());
        return {};
    }
    [[nodiscard]] Backdrop::Options backdropOptions() const override { return {.marksEnds = false}; }
};

[[nodiscard]] PuzzleView withTableFigure(PuzzleView view);

} // namespace triptych::ui::hanoi
