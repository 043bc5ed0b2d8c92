#include "core/hanoi/levels.h"

#include "core/common/random.h"
#include "core/hanoi/editing.h"
#include "core/hanoi/rules.h"
#include "core/hanoi/trace/routes.h"

#include <algorithm>
#include <array>

namespace triptych::hanoi {
namespace {

/// How many disks a puzzle has, and the range of its fewest moves.
struct Band {
    int disks = 0;
    int least = 0;
    int most = 0;

    [[nodiscard]] bool holds(StepNumber moves) const { return moves >= least && moves <= most; }
};

Puzzle candidateFor(Topic topic, int disks, std::uint64_t seed) {
    Puzzle puzzle =
        generate(disks, seed, topic >= Topic::Scattered ? Arrangement::Scattered : Arrangement::Towers);
    switch (topic) {
    case Topic::Classic:
        return recoloured(puzzle, {Colour::Pink});
    case Topic::Clockwise:
        return recoloured(puzzle, {Colour::BlueGreen});
    case Topic::Anticlockwise:
        return recoloured(puzzle, {Colour::Brown});
    case Topic::Neighbours:
        return recoloured(puzzle, {Colour::White});
    default:
        return puzzle;
    }
}

bool practises(Topic topic, const Puzzle& puzzle, const Grade& grade) {
    const auto colours = std::ranges::count_if(
        allColours, [&](Colour colour) { return std::ranges::count(puzzle.colours, colour) > 0; });
    const bool varied = colours >= std::min<std::ptrdiff_t>(std::ssize(puzzle.colours), 3);
    switch (topic) {
    case Topic::Classic:
        return true;
    case Topic::Mixed:
        return varied && grade.forcedDetour;
    case Topic::Scattered:
        return varied && !pegOfTower(puzzle.start) && !grade.shorterDetour;
    case Topic::LongWayRound:
        return grade.shorterDetour;
    case Topic::Everything:
        return varied && grade.forcedDetour && !pegOfTower(puzzle.start) && !pegOfTower(puzzle.goal);
    default:
        return grade.forcedDetour;
    }
}

std::vector<Level> findLevels() {
    const std::vector<std::pair<Topic, std::vector<Band>>> course{
        {Topic::Classic, {{1, 1, 1}, {2, 3, 3}, {3, 7, 7}, {4, 15, 15}}},
        {Topic::Clockwise, {{1, 2, 2}, {2, 3, 8}, {3, 9, 16}}},
        {Topic::Anticlockwise, {{2, 6, 8}, {3, 17, 24}}},
        {Topic::Neighbours, {{1, 2, 2}, {2, 5, 8}, {3, 9, 16}}},
        {Topic::Mixed, {{2, 4, 6}, {3, 8, 11}, {3, 13, 18}, {4, 19, 25}, {4, 26, 36}}},
        {Topic::Scattered, {{2, 3, 4}, {3, 5, 8}, {3, 10, 14}, {4, 15, 20}, {4, 22, 32}}},
        {Topic::LongWayRound, {{2, 3, 5}, {3, 6, 10}, {4, 11, 18}, {4, 19, 30}}},
        {Topic::Everything, {{5, 25, 35}, {5, 36, 50}, {5, 51, 70}, {6, 71, 100}}}};
    std::vector<Level> levels;
    for (const auto& [topic, bands] : course) {
        for (const Band band : bands) {
            // Each level has its own run of seeds, so that changing one leaves the others as they are.
            for (Random seeds(levels.size());;) {
                const Puzzle puzzle = candidateFor(topic, band.disks, seeds.next());
                if (const Grade grade = gradeOf(puzzle);
                    band.holds(grade.moves) && practises(topic, puzzle, grade)) {
                    levels.push_back({topic, puzzle});
                    break;
                }
            }
        }
    }
    return levels;
}

} // namespace

Grade gradeOf(const Puzzle& puzzle) {
    const Plan plan(puzzle);
    Grade grade{plan.cost(plan.wholeTask())};
    for (const Task task : tasksOfSolution(plan)) {
        if (plan.route(task) == Route::ByThirdPeg) {
            (plan.costBy(Route::Direct, task) ? grade.shorterDetour : grade.forcedDetour) = true;
        }
    }
    return grade;
}

Puzzle generate(Difficulty difficulty, std::uint64_t seed, Arrangement arrangement) {
    constexpr std::array bands{Band{3, 5, 12}, Band{4, 15, 35}, Band{5, 40, 100}};
    const Band band = bands[static_cast<std::size_t>(difficulty)];
    for (Random seeds(seed);;) {
        if (Puzzle puzzle = generate(band.disks, seeds.next(), arrangement);
            band.holds(gradeOf(puzzle).moves)) {
            return puzzle;
        }
    }
}

const std::vector<Level>& ladder() {
    static const std::vector<Level> levels = findLevels();
    return levels;
}

} // namespace triptych::hanoi
