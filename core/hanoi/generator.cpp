#include "core/hanoi/generator.h"

#include "core/common/random.h"
#include "core/hanoi/rules.h"

namespace triptych::hanoi {

Puzzle generate(int disks, std::uint64_t seed, Arrangement arrangement) {
    Random random(seed);
    Puzzle puzzle;
    for (int disk = 0; disk < disks; ++disk) {
        puzzle.colours.push_back(allColours[random.below(static_cast<int>(allColours.size()))]);
    }
    // The largest disk always has to move, so that the puzzle is as large as was asked for.
    auto pegs = allPegs;
    random.shuffle(pegs);
    puzzle.start = towerOn(pegs[0], disks);
    puzzle.goal = towerOn(pegs[1], disks);
    if (arrangement == Arrangement::Scattered) {
        for (int disk = 0; disk + 1 < disks; ++disk) {
            puzzle.start[disk] = allPegs[random.below(pegCount)];
            puzzle.goal[disk] = allPegs[random.below(pegCount)];
        }
    }
    return puzzle;
}

} // namespace triptych::hanoi
