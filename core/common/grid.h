#pragma once

#include <compare>

namespace triptych {

/// A place on a board, counted from zero.
struct Cell {
    int row = 0;
    int column = 0;

    friend constexpr auto operator<=>(const Cell&, const Cell&) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.column + b.column}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.column - b.column}; }
};

struct GridSize {
    int rows = 0;
    int columns = 0;

    [[nodiscard]] constexpr int area() const { return rows * columns; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
    }
    /// Cells are indexed row by row.
    [[nodiscard]] constexpr int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
    [[nodiscard]] constexpr Cell cellAt(int index) const { return {index / columns, index % columns}; }

    friend constexpr bool operator==(const GridSize&, const GridSize&) = default;
};

} // namespace triptych
