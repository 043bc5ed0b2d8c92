#pragma once

#include "core/hanoi/trace/table.h"
#include "ui/puzzles/hanoi/core_names.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/view/host.h"

namespace triptych::ui::hanoi {

/// The table f(n, a, b), a cell a step, and the formula of the cell being filled or pointed at. The step
/// after the last cell reads off the answer.
class TableFigure final : public CardFigure {
public:
    TableFigure(Host& host, const Plan& plan) : m_host(host), m_plan(plan), m_table(plan) {}

    [[nodiscard]] const Table& table() const { return m_table; }
    /// Nothing at step 0.
    [[nodiscard]] std::optional<int> cellOf(StepNumber step) const;

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override;
    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override;
    bool handleKey(const Key& key) override;
    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override;

private:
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

    [[nodiscard]] Sheet sheetAt(StepNumber step, const Canvas& canvas) const;
    /// "= 3 + 1 + 3 = 7".
    [[nodiscard]] QString sumOf(Task task) const;
    void paintHeadings(QPainter& painter, const Theme& theme, const Sheet& sheet) const;
    void paintCells(QPainter& painter, const Theme& theme, const Sheet& sheet, StepNumber filled,
                    std::optional<int> explained) const;
    void paintFormula(QPainter& painter, const Theme& theme, const Sheet& sheet, Task task) const;

    Host& m_host;
    const Plan& m_plan;
    Table m_table;
    std::optional<QPointF> m_pointer;
};

} // namespace triptych::ui::hanoi
