#include "core/hanoi/editing.h"

namespace triptych::hanoi {

Puzzle resized(Puzzle puzzle, int disks) {
    std::vector<Colour>& colours = puzzle.colours;
    const bool alternating = colours.size() > 1 && puzzle == recoloured(puzzle, {colours[0], colours[1]});
    while (std::ssize(colours) < disks) {
        colours.push_back(colours[colours.size() - (alternating ? 2 : 1)]);
    }
    colours.resize(disks);
    puzzle.start.resize(disks, Peg{puzzle.start.back()});
    puzzle.goal.resize(disks, Peg{puzzle.goal.back()});
    return puzzle;
}

Puzzle withoutDisk(Puzzle puzzle, int disk) {
    puzzle.colours.erase(puzzle.colours.begin() + disk);
    puzzle.start.erase(puzzle.start.begin() + disk);
    puzzle.goal.erase(puzzle.goal.begin() + disk);
    return puzzle;
}

Puzzle recoloured(Puzzle puzzle, const std::vector<Colour>& pattern) {
    for (std::size_t disk = 0; disk < puzzle.colours.size(); ++disk) {
        puzzle.colours[disk] = pattern[disk % pattern.size()];
    }
    return puzzle;
}

} // namespace triptych::hanoi
