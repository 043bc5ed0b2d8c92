#include "core/hanoi/trace/table.h"

#include "core/hanoi/rules.h"

#include <algorithm>

namespace triptych::hanoi {

Table::Table(const Plan& plan) : m_plan(plan) {
    const Task whole = plan.wholeTask();
    for (Peg from = 0; from <= std::max(whole.from, allPegs.back()); ++from) {
        for (Peg to = 0; to <= std::max(whole.to, allPegs.back()); ++to) {
            if (from != to || (from == whole.from && to == whole.to)) {
                m_columns.push_back({from, to});
            }
        }
    }
}

Task Table::taskOf(int cell) const {
    const auto width = static_cast<int>(m_columns.size());
    const Move column = m_columns[cell % width];
    return {Task::Kind::Tower, cell / width + 1, column.from, column.to};
}

int Table::columnOf(Task task) const {
    const auto column = std::ranges::find(m_columns, Move{task.from, task.to});
    return column == m_columns.end() ? -1 : static_cast<int>(column - m_columns.begin());
}

} // namespace triptych::hanoi
