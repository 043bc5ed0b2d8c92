#pragma once

#include "core/links/format/written_board.h"

#include <vector>

namespace triptych::links {

/// A line of a grid, split into what may be its cells.
struct GridRow {
    const Line* line = nullptr;
    std::vector<Token> cells;

    [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
};

/// Adds what a cell holds to the board.
[[nodiscard]] Result<void> addCell(WrittenBoard& board, Cell cell, const Token& word);

/// The error for a row that has too few or too many cells.
[[nodiscard]] tl::unexpected<Error> wrongLength(const GridRow& row, int expected, int found);

} // namespace triptych::links
