#include "core/hanoi/trace/routes.h"

#include <algorithm>

namespace triptych::hanoi {

std::vector<Task> tasksOfSolution(const Plan& plan) {
    std::vector<Task> tasks;
    const auto add = [&](Task task) {
        if (!task.isSingleMove() && plan.cost(task) > 0 && std::ranges::count(tasks, task) == 0) {
            tasks.push_back(task);
        }
    };
    add(plan.wholeTask());
    for (std::size_t next = 0; next < tasks.size();) {
        std::ranges::for_each(plan.split(tasks[next++]), add);
    }
    return tasks;
}

std::vector<Position> positionsAlong(const Plan& plan, Route route, Task task) {
    std::vector<Position> positions;
    Position position = plan.puzzleOf(task).start;
    for (const Task& part : plan.splitBy(route, task)) {
        if (part.isSingleMove()) {
            position.back() = part.to;
        } else {
            std::ranges::copy(plan.puzzleOf(part).goal, position.begin());
        }
        positions.push_back(position);
    }
    return positions;
}

} // namespace triptych::hanoi
