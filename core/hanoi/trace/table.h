#pragma once

#include "core/hanoi/plan.h"

#include <vector>

namespace triptych::hanoi {

/// The table f(n, a, b) as the model programs fill it in: a row for each number of disks, a column for each
/// pair of pegs. A scattered start or goal adds the columns that lead from it or to it.
class Table {
public:
    /// The plan must outlive the table.
    explicit Table(const Plan& plan);

    /// Their pegs may be `scattered`. Columns from a peg to itself hold only zeros, and are left out.
    [[nodiscard]] const std::vector<Move>& columns() const { return m_columns; }
    /// Cells are numbered row by row, from one disk.
    [[nodiscard]] int cellCount() const { return m_plan.disks() * static_cast<int>(m_columns.size()); }
    [[nodiscard]] Task taskOf(int cell) const;
    /// -1 for a tower that is already where it should be, which needs no column.
    [[nodiscard]] int columnOf(Task task) const;

private:
    const Plan& m_plan;
    std::vector<Move> m_columns;
};

} // namespace triptych::hanoi
