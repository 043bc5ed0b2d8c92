#pragma once

#include "core/hanoi/trace/table.h"
#include "ui/puzzles/hanoi/views/board_view.h"
#include "ui/puzzles/hanoi/why/card_figure.h"

namespace triptych::ui::hanoi {

/// The part of the table in sight, which follows the cell being filled. A cell's row is its number of disks.
struct Sheet {
    Cell first;
    GridSize shown;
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
    [[nodiscard]] Furniture::Options furnitureOptions() const override { return {.marksEnds = false}; }
};

/// The table f, and the formula of the cell being filled or pointed at.
class TableFigure final : public CardFigure<TableModel> {
public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::below(0.6); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;
    [[nodiscard]] std::optional<QRectF> rectOf(Cell place, const Canvas& canvas,
                                               Moment moment) const override;

private:
    void paintHeadings(QPainter& painter, const Theme& theme, const Sheet& sheet) const;
    void paintCells(QPainter& painter, const Theme& theme, const Sheet& sheet, StepNumber step,
                    std::optional<Task> explained) const;
    void paintFormula(QPainter& painter, const Theme& theme, const Sheet& sheet, Task task) const;
};

} // namespace triptych::ui::hanoi
