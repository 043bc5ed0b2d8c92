#include "core/hanoi/trace/growth.h"

#include "core/hanoi/plan.h"

namespace triptych::hanoi {

std::vector<StepNumber> growthOf(const Puzzle& puzzle) {
    const Plan plan(puzzle);
    std::vector<StepNumber> moves;
    for (int disks = 1; disks <= plan.disks(); ++disks) {
        moves.push_back(plan.cost({Task::Kind::Tower, disks, scattered, scattered}));
    }
    return moves;
}

} // namespace triptych::hanoi
