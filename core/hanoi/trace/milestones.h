#pragma once

#include "core/hanoi/timeline.h"

#include <vector>

namespace triptych::hanoi {

/// A position that the solution reaches after `step` moves.
struct Milestone {
    StepNumber step = 0;
    Position position;
};

/// The start, the positions before and after each move of the largest disk that moves, and the goal, none
/// twice. That disk can move only while all smaller ones wait on the third peg, so its route forces them.
[[nodiscard]] std::vector<Milestone> milestones(const Timeline& timeline);

/// Whether that disk's other route is just as short. Other shortest solutions then pass other milestones.
[[nodiscard]] bool routesTie(const Timeline& timeline);

} // namespace triptych::hanoi
