#include "core/hanoi/testing/mistakes.h"

#include "core/hanoi/checker.h"
#include "core/hanoi/listing.h"
#include "core/hanoi/testing/inputs.h"

#include <algorithm>
#include <sstream>

namespace triptych::hanoi::testing {
namespace {

Puzzle misread(Misreading misreading, Puzzle puzzle) {
    using enum Colour;
    switch (misreading) {
    case Misreading::ColoursIgnored:
        std::ranges::fill(puzzle.colours, Pink);
        break;
    case Misreading::ColoursReversed:
        std::ranges::reverse(puzzle.colours);
        break;
    case Misreading::DirectionsSwapped:
        for (Colour& colour : puzzle.colours) {
            if (colour == BlueGreen || colour == Brown) {
                colour = colour == Brown ? BlueGreen : Brown;
            }
        }
        break;
    case Misreading::WhiteIgnored:
        std::ranges::replace(puzzle.colours, White, Pink);
        break;
    case Misreading::PegsFixed:
        std::ranges::fill(puzzle.goal, 2);
        [[fallthrough]];
    case Misreading::StartFixed:
        std::ranges::fill(puzzle.start, 0);
        break;
    }
    return puzzle;
}

std::string movesListed(const Puzzle& puzzle) {
    std::string text;
    listMoves(Timeline(puzzle), 0, maxTaskMoves, [&text](std::string_view lines) {
        text += lines;
        return true;
    });
    return text;
}

} // namespace

bool followsFrom(Misreading misreading, const Puzzle& puzzle, std::string_view answer) {
    std::istringstream stream{std::string(answer)};
    return Checker(misread(misreading, puzzle)).review(stream).verdict == Verdict::Shortest;
}

Puzzle towerThatExposes(Misreading misreading, Random& random) {
    while (true) {
        Puzzle puzzle = randomTower(random, 2, 5);
        const Puzzle other = misread(misreading, puzzle);
        if (isWithinTask(other) && movesListed(other) != movesListed(puzzle)) {
            return puzzle;
        }
    }
}

} // namespace triptych::hanoi::testing
