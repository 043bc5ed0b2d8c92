#pragma once

#include "core/common/grid.h"

#include <algorithm>

namespace triptych::ui {

[[nodiscard]] constexpr Cell nearestOn(GridSize size, Cell cell) {
    return {std::clamp(cell.row, 0, size.rows - 1), std::clamp(cell.column, 0, size.columns - 1)};
}

/// Where the keyboard is on a board of cells. It shows from the first key until the next click.
class CellCursor {
public:
    explicit CellCursor(Cell cell = {}) : m_cell(cell) {}

    [[nodiscard]] Cell cell() const { return m_cell; }
    [[nodiscard]] bool isShown() const { return m_shown; }

    void moveTo(Cell cell) { m_cell = cell; }
    void showAt(Cell cell, GridSize size) {
        m_cell = nearestOn(size, cell);
        m_shown = true;
    }
    void hideAt(Cell cell) {
        m_cell = cell;
        m_shown = false;
    }

private:
    Cell m_cell;
    bool m_shown = false;
};

} // namespace triptych::ui
