#pragma once

#include "ui/links/paint/board_painter.h"

#include <algorithm>

namespace triptych::ui::links {

/// Where the keyboard is on the board. It shows from the first key until the next click.
class CellCursor {
public:
    [[nodiscard]] Cell cell() const { return m_cell; }
    [[nodiscard]] bool isShown() const { return m_shown; }

    void showAt(Cell cell, GridSize size) {
        m_cell = cell;
        m_shown = true;
        keepOn(size);
    }
    void hideAt(Cell cell) {
        m_cell = cell;
        m_shown = false;
    }
    void keepOn(GridSize size) {
        m_cell = {std::clamp(m_cell.row, 0, size.rows - 1), std::clamp(m_cell.column, 0, size.columns - 1)};
    }

    [[nodiscard]] std::optional<QRectF> box(GridSize size, const Canvas& canvas) const {
        return m_shown ? std::optional(layoutOf(size, canvas).rectOf(m_cell)) : std::nullopt;
    }

private:
    Cell m_cell;
    bool m_shown = false;
};

} // namespace triptych::ui::links
