#pragma once

#include "core/hanoi/plan.h"

#include <vector>

namespace triptych::hanoi {

/// The tasks that the solution is made of, each once, from the whole task down to those of one disk.
/// Tasks with nothing to move are left out.
[[nodiscard]] std::vector<Task> tasksOfSolution(const Plan& plan);

/// Where the task's disks lie after each part of a route, whether or not the colours allow that route.
[[nodiscard]] std::vector<Position> positionsAlong(const Plan& plan, Route route, Task task);

} // namespace triptych::hanoi
