#include "core/hanoi/trace/table.h"

#include "core/hanoi/rules.h"

#include <algorithm>

namespace triptych::hanoi {

Table::Table(const Plan& plan) : m_plan(plan) {
    for (const Peg from : allPegs) {
        for (const Peg to : allPegs) {
            if (from != to) {
                m_columns.push_back({from, to});
            }
        }
    }
    const Task whole = plan.wholeTask();
    if (whole.from == scattered) {
        for (const Peg to : allPegs) {
            m_columns.push_back({scattered, to});
        }
    }
    if (whole.to == scattered) {
        for (const Peg from : allPegs) {
            m_columns.push_back({from, scattered});
        }
    }
    if (whole.from == whole.to) {
        m_columns.push_back({whole.from, whole.to});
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

int Table::answerCell() const {
    return cellCount() - static_cast<int>(m_columns.size()) + columnOf(m_plan.wholeTask());
}

std::vector<Task> Table::tasksUsedBy(int cell) const {
    std::vector<Task> used;
    for (const Task& part : m_plan.split(taskOf(cell))) {
        if (!part.isSingleMove() && m_plan.cost(part) > 0) {
            used.push_back(part);
        }
    }
    return used;
}

} // namespace triptych::hanoi
