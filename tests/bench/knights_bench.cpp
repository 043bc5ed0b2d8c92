#include "core/knights/generator.h"
#include "core/knights/solver.h"
#include "tests/bench/harness.h"
#include "tests/bench/process.h"

namespace triptych::bench {
namespace {

constexpr int farAway = 1'000'000;

/// The textbook search over states (square, carrying the king): the first `area` states are the knight alone.
/// Picking the king up costs his walk, so states wait in a bucket for each distance.
void searchTwoLayers(const knights::Puzzle& puzzle, Cell start, std::vector<int>& distances,
                     std::vector<std::vector<int>>& buckets) {
    const int area = puzzle.size.area();
    distances.assign(2 * static_cast<std::size_t>(area), farAway);
    const auto reach = [&](int state, int distance) {
        if (distance < distances[state]) {
            distances[state] = distance;
            buckets[distance].push_back(state);
        }
    };
    reach(puzzle.size.indexOf(start), 0);
    for (int distance = 0; distance < std::ssize(buckets); ++distance) {
        while (!buckets[distance].empty()) {
            const int state = buckets[distance].back();
            buckets[distance].pop_back();
            if (distances[state] < distance) {
                continue;
            }
            const int layer = state < area ? 0 : area;
            const Cell square = puzzle.size.cellAt(state - layer);
            for (const Cell jump : knights::jumps) {
                if (puzzle.size.contains(square + jump)) {
                    reach(layer + puzzle.size.indexOf(square + jump), distance + 1);
                }
            }
            reach(area + state - layer, distance + knights::walkingDistance(puzzle.king, square));
        }
    }
}

/// One two-layer search a knight, on a board where knights reach every square.
int textbookFewestMoves(const knights::Puzzle& puzzle) {
    const int area = puzzle.size.area();
    std::vector<int> jumps(area);
    std::vector<int> king(area);
    for (int index = 0; index < area; ++index) {
        king[index] = knights::walkingDistance(puzzle.king, puzzle.size.cellAt(index));
    }
    std::vector<int> distances;
    std::vector<std::vector<int>> buckets(3 *
                                          static_cast<std::size_t>(puzzle.size.rows + puzzle.size.columns));
    for (const Cell knight : puzzle.knights) {
        searchTwoLayers(puzzle, knight, distances, buckets);
        for (int index = 0; index < area; ++index) {
            jumps[index] += distances[index];
            king[index] = std::min(king[index], distances[area + index] - distances[index]);
        }
    }
    std::ranges::transform(jumps, king, jumps.begin(), std::plus());
    return std::ranges::min(jumps);
}

Command solveCommand(const knights::Puzzle& puzzle) {
    std::string text = std::to_string(puzzle.size.rows) + ' ' + std::to_string(puzzle.size.columns) + '\n' +
                       knights::squareName(puzzle.king) + '\n';
    for (const Cell knight : puzzle.knights) {
        text += knights::squareName(knight) + '\n';
    }
    return {.arguments = {"solve"}, .input = text};
}

void measureSolve(const std::string& name, const knights::Puzzle& puzzle) {
    measure(name, [puzzle](benchmark::State& state) {
        while (state.KeepRunning()) {
            benchmark::DoNotOptimize(knights::fewestMoves(puzzle));
        }
    });
}

void measureTextbook(const std::string& name, const knights::Puzzle& puzzle) {
    measure(name, [puzzle](benchmark::State& state) {
        const std::optional<int> expected = knights::fewestMoves(puzzle);
        while (state.KeepRunning()) {
            if (textbookFewestMoves(puzzle) != expected) {
                state.SkipWithError("The textbook search and the solver disagree.");
            }
        }
    });
}

void measureProcess(const std::string& name, const knights::Puzzle& puzzle) {
    measure(name, [puzzle](benchmark::State& state) {
        const Command command = solveCommand(puzzle);
        const std::string expected = std::to_string(*knights::fewestMoves(puzzle)) + '\n';
        while (state.KeepRunning()) {
            if (runProcess(command).output != expected) {
                state.SkipWithError("The program did not print the answer.");
            }
        }
        state.counters["MB"] = peakMegabytes(command);
    });
}

void describeKnights() {
    const knights::Puzzle contest = knights::generate({40, 26}, 40 * 26, 1);
    measureSolve("knights/40x26/solve", contest);
    measureTextbook("knights/40x26/textbook", contest);
    measureProcess("knights/40x26/process", contest);
    expectFaster("knights, 40x26 full, in process", "knights/40x26/solve", "knights/40x26/textbook", 60);
    expectFaster("knights, 40x26 full, whole process", "knights/40x26/process", "knights/40x26/textbook", 5);
    expectCounter("knights, 40x26 full, memory", "knights/40x26/process", "MB", {.atMost = 30, .unit = "MB"});

    // Scattered knights are the solver's worst case: they form the most runs.
    const knights::Puzzle scattered = knights::generate({40, 26}, 40 * 26 / 2, 1);
    measureSolve("knights/40x26-half/solve", scattered);
    measureTextbook("knights/40x26-half/textbook", scattered);
    expectFaster("knights, 40x26 half full, in process", "knights/40x26-half/solve",
                 "knights/40x26-half/textbook", std::nullopt);

    for (const int side : {104, 160}) {
        const std::string size = std::to_string(side) + 'x' + std::to_string(side);
        const knights::Puzzle full = knights::generate({side, side}, side * side, 1);
        measureSolve("knights/" + size + "/solve", full);
        measureProcess("knights/" + size + "/process", full);
        expectWithin("knights, " + size + " full, in process", "knights/" + size + "/solve", std::nullopt);
        expectCounter("knights, " + size + " full, memory", "knights/" + size + "/process", "MB",
                      {.atMost = 30, .unit = "MB"});
    }
}

} // namespace

TRIPTYCH_BENCH(describeKnights)

} // namespace triptych::bench
