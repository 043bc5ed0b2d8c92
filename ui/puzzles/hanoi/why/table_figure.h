#pragma once

#include "core/hanoi/trace/table.h"
#include "ui/puzzles/hanoi/views/board_view.h"
#include "ui/puzzles/hanoi/why/card_figure.h"

namespace triptych::ui::hanoi {

/// The rows in sight. They follow the cell being filled.
struct Sheet {
    int columns = 0;
    int firstRow = 0;
    int rows = 0;
    double textSize = 0;
    QSizeF cellSize;
    QRectF cells;
    QRectF formula;

    [[nodiscard]] QRectF boxOf(int row, int column) const;
    [[nodiscard]] std::optional<int> cellAt(QPointF point) const;
};

/// Each step fills one cell. The step after the last cell reads off the answer.
struct TableModel final : BoardModel {
    std::optional<Table> table;
    std::optional<QPointF> pointer;

    /// Nothing at step 0.
    [[nodiscard]] std::optional<int> cellOf(StepNumber step) const;
    /// For steps from 1.
    [[nodiscard]] Task taskAt(StepNumber step) const { return table->taskOf(*cellOf(step)); }
    [[nodiscard]] Sheet sheetAt(StepNumber step, const Canvas& canvas) const;

    Job refresh(StateChanges /*changes*/) override {
        table.emplace(plan());
        return {};
    }
    [[nodiscard]] Furniture::Options furnitureOptions() const override {
        return {.marksEnds = false, .legend = Furniture::Legend::None};
    }
};

/// The table f(n, a, b), and the formula of the cell being filled or pointed at.
class TableFigure final : public CardFigure<TableModel> {
public:
    using CardFigure::CardFigure;

    [[nodiscard]] std::optional<FigurePlace> placeIn(QSizeF /*room*/) const override {
        return FigurePlace{FigurePlace::Side::Below, 0.6};
    }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;

private:
    /// "= 3 + 1 + 3 = 7".
    [[nodiscard]] QString sumOf(Task task) const;
    void paintHeadings(QPainter& painter, const Theme& theme, const Sheet& sheet) const;
    void paintCells(QPainter& painter, const Theme& theme, const Sheet& sheet, StepNumber filled,
                    std::optional<int> explained) const;
    void paintFormula(QPainter& painter, const Theme& theme, const Sheet& sheet, Task task) const;
};

} // namespace triptych::ui::hanoi
