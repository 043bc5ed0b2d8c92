#include "core/hanoi/growth.h"

#include "core/hanoi/plan.h"

namespace triptych::hanoi {

Puzzle recoloured(Puzzle puzzle, const std::vector<Colour>& pattern) {
    for (std::size_t disk = 0; disk < puzzle.colours.size(); ++disk) {
        puzzle.colours[disk] = pattern[disk % pattern.size()];
    }
    return puzzle;
}

std::vector<StepNumber> growthOf(const Puzzle& puzzle) {
    const Plan plan(puzzle);
    std::vector<StepNumber> moves;
    for (int disks = 1; disks <= plan.disks(); ++disks) {
        moves.push_back(plan.cost(plan.tower(disks, scattered, scattered)));
    }
    return moves;
}

} // namespace triptych::hanoi
