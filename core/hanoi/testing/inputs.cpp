#include "core/hanoi/testing/inputs.h"

#include "core/hanoi/editing.h"
#include "core/hanoi/plan.h"
#include "core/hanoi/rules.h"

#include <string>

namespace triptych::hanoi::testing {
namespace {

constexpr Move usualJourney{0, 2};

StepNumber movesOf(const Puzzle& puzzle) {
    return distance(puzzle.colours, puzzle.start, puzzle.goal);
}

} // namespace

bool isWithinTask(const Puzzle& puzzle) {
    return pegOfTower(puzzle.start) && pegOfTower(puzzle.goal) && puzzle.start != puzzle.goal &&
           movesOf(puzzle) <= maxTaskMoves;
}

Puzzle towerOf(std::string_view letters, Move journey) {
    const auto disks = static_cast<int>(letters.size());
    Puzzle puzzle{{}, towerOn(journey.from, disks), towerOn(journey.to, disks)};
    for (const char letter : letters) {
        puzzle.colours.push_back(static_cast<Colour>(letter));
    }
    return puzzle;
}

Puzzle randomTower(Random& random, int fewestDisks, int mostDisks, std::string_view letters) {
    std::string chosen(random.between(fewestDisks, mostDisks), ' ');
    for (char& letter : chosen) {
        letter = letters[random.below(static_cast<int>(letters.size()))];
    }
    auto pegs = allPegs;
    random.shuffle(pegs);
    return towerOf(chosen, {pegs[0], pegs[1]});
}

Puzzle towerWithMoves(Random& random, int fewestMoves, int mostMoves) {
    while (true) {
        Puzzle puzzle = randomTower(random, 1, maxTaskDisks);
        if (const StepNumber moves = movesOf(puzzle); moves >= fewestMoves && moves <= mostMoves) {
            return puzzle;
        }
    }
}

std::vector<Puzzle> simplerThan(const Puzzle& puzzle) {
    const auto disks = static_cast<int>(puzzle.colours.size());
    std::vector<Puzzle> simpler;
    // Towers of one colour include the longest for their height, which is what an overflow needs.
    for (int fewer = 1; fewer < disks; ++fewer) {
        for (const char* letter : {"h", "t"}) {
            simpler.push_back(towerOf(std::string(fewer, *letter), usualJourney));
        }
    }
    for (int disk = disks - 1; disk >= 0 && disks > 1; --disk) {
        simpler.push_back(withoutDisk(puzzle, disk));
    }
    for (int disk = 0; disk < disks; ++disk) {
        if (puzzle.colours[disk] != Colour::Pink) {
            simpler.emplace_back(puzzle).colours[disk] = Colour::Pink;
        }
    }
    const Puzzle usual{puzzle.colours, towerOn(usualJourney.from, disks), towerOn(usualJourney.to, disks)};
    if (usual != puzzle) {
        simpler.push_back(usual);
    }
    return simpler;
}

} // namespace triptych::hanoi::testing
