#include "ui/paint/grid_layout.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui {

GridLayout::GridLayout(GridSize size, const QRectF& area, FirstRow firstRow)
    : m_size(size),
      m_firstRow(firstRow),
      m_side(std::max(0.01, std::min(area.width() / size.columns, area.height() / size.rows))) {
    // Rounding tiny cells down would waste much of the area.
    if (m_side >= 8) {
        m_side = std::floor(m_side);
    }
    m_topLeft = (area.center() - QPointF(size.columns, size.rows) * m_side / 2).toPoint();
}

QRectF GridLayout::bounds() const {
    return {m_topLeft, QSizeF(m_size.columns, m_size.rows) * m_side};
}

QRectF GridLayout::rectOf(Cell cell) const {
    return {m_topLeft + QPointF(cell.column, rowFromTop(cell.row)) * m_side, QSizeF(m_side, m_side)};
}

std::optional<Cell> GridLayout::cellAt(QPointF point) const {
    return bounds().contains(point) ? std::optional(nearestCell(point)) : std::nullopt;
}

Cell GridLayout::nearestCell(QPointF point) const {
    const QPointF inCells = (point - m_topLeft) / m_side;
    return {rowFromTop(static_cast<int>(std::clamp(inCells.y(), 0.0, m_size.rows - 1.0))),
            static_cast<int>(std::clamp(inCells.x(), 0.0, m_size.columns - 1.0))};
}

int GridLayout::rowFromTop(int row) const {
    return m_firstRow == FirstRow::Top ? row : m_size.rows - 1 - row;
}

} // namespace triptych::ui
