#pragma once

#include "core/common/grid.h"

#include <QRectF>

#include <optional>

namespace triptych::ui {

/// Square cells, as large as fit, centred in an area. Painting and hit testing share it.
class GridLayout {
public:
    enum class FirstRow { Top, Bottom };

    GridLayout(GridSize size, const QRectF& area, FirstRow firstRow = FirstRow::Top);

    [[nodiscard]] GridSize size() const { return m_size; }
    /// A whole number of pixels unless the cells are tiny, so that their edges are sharp.
    [[nodiscard]] double cellSide() const { return m_side; }
    [[nodiscard]] QRectF bounds() const;
    [[nodiscard]] QRectF rectOf(Cell cell) const;
    [[nodiscard]] QPointF centreOf(Cell cell) const { return rectOf(cell).center(); }

    [[nodiscard]] std::optional<Cell> cellAt(QPointF point) const;
    [[nodiscard]] Cell nearestCell(QPointF point) const;

    /// Calls `visit(cell)` for each cell that touches `region`.
    template <typename Visit>
    void forCellsIn(const QRectF& region, Visit visit) const {
        const Cell one = nearestCell(region.topLeft());
        const Cell other = nearestCell(region.bottomRight());
        for (int row = std::min(one.row, other.row); row <= std::max(one.row, other.row); ++row) {
            for (int column = one.column; column <= other.column; ++column) {
                visit(Cell{row, column});
            }
        }
    }

private:
    [[nodiscard]] int rowFromTop(int row) const;

    GridSize m_size;
    FirstRow m_firstRow;
    double m_side = 0;
    QPointF m_topLeft;
};

} // namespace triptych::ui
