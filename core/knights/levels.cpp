#include "core/knights/levels.h"

#include "core/common/random.h"
#include "core/knights/generator.h"
#include "core/knights/heat_map.h"
#include "core/knights/solver.h"

namespace triptych::knights {
namespace {

struct Rung {
    GridSize size;
    int knights = 0;
    /// The level needs this idea, and none that a later level introduces.
    Idea idea = Idea::Jumping;
    int leastMoves = 0;
    /// Whether only one square may be best.
    bool unique = false;
};

// A ride never pays with two knights, which may as well meet where the king would mount.
constexpr std::array<Rung, levelCount> ladder{{
    {{3, 4}, 1, Idea::Jumping, 1},
    {{4, 4}, 2, Idea::Jumping, 3},
    {{4, 4}, 3, Idea::Riding, 3},
    {{4, 5}, 3, Idea::Riding, 4},
    {{5, 5}, 3, Idea::Riding, 5},
    {{4, 5}, 3, Idea::EmptySquare, 3},
    {{5, 5}, 3, Idea::EmptySquare, 5},
    {{6, 6}, 3, Idea::EmptySquare, 6},
    {{4, 5}, 3, Idea::WalkToMount, 4},
    {{5, 6}, 3, Idea::WalkToMount, 5},
    {{6, 6}, 3, Idea::WalkToMount, 6, true},
    {{6, 6}, 4, Idea::EmptySquare, 7, true},
    {{5, 6}, 3, Idea::Detour, 5},
    {{6, 7}, 3, Idea::Detour, 6},
    {{7, 7}, 4, Idea::WalkToMount, 8, true},
    {{7, 7}, 4, Idea::Detour, 8, true},
    {{5, 5}, 3, Idea::KingDecides, 4},
    {{6, 6}, 3, Idea::KingDecides, 6, true},
    {{7, 7}, 3, Idea::KingDecides, 7, true},
    {{3, 9}, 4, Idea::EmptySquare, 9, true},
    {{8, 8}, 5, Idea::WalkToMount, 11, true},
    {{7, 7}, 3, Idea::FarPickup, 5},
    {{7, 8}, 3, Idea::FarPickup, 7},
    {{8, 8}, 5, Idea::Detour, 11, true},
    {{8, 8}, 5, Idea::KingDecides, 12, true},
    {{8, 10}, 4, Idea::FarPickup, 10, true},
    {{9, 9}, 5, Idea::KingDecides, 13, true},
    {{10, 10}, 6, Idea::Detour, 16, true},
    {{10, 12}, 7, Idea::KingDecides, 20, true},
    {{12, 12}, 5, Idea::FarPickup, 16, true},
}};

/// The most advanced idea of the first `levels` levels.
std::optional<Idea> furthestIdeaOf(int levels) {
    std::optional<Idea> furthest;
    for (int level = 0; level < levels; ++level) {
        furthest = std::max(furthest, std::optional(ladder[level].idea));
    }
    return furthest;
}

} // namespace

int Grade::difficulty() const {
    int sum = bestSquares == 1 ? 2 : 0;
    for (const Idea idea : ideas) {
        sum += static_cast<int>(idea);
    }
    return sum;
}

std::optional<Grade> gradeOf(const Puzzle& puzzle, const std::stop_token& stop) {
    const Position start = startOf(puzzle);
    const std::optional<HeatMap> map = heatMapOf(start, Riding::Allowed, stop);
    const std::optional<Totals> jumpsAlone = totalJumps(start.size, start.knights, stop);
    const std::optional<Gathering> onFoot = solve(start, Riding::Forbidden, stop).gathering;
    const std::optional<Gathering> nearby = solve(start, Riding::Nearby, stop).gathering;
    if (!map || !jumpsAlone || !onFoot || !nearby) {
        return std::nullopt;
    }
    const std::vector<Cell> best = map->bestSquares();
    Grade grade{map->at(best.front()), static_cast<int>(best.size()), {Idea::Jumping}};
    const int leastAlone = std::ranges::min(*jumpsAlone);
    const auto note = [&](Idea idea, bool needed) {
        if (needed) {
            grade.ideas.insert(idea);
        }
    };
    // An idea counts only if no best square does without it.
    const auto noteEverywhere = [&](Idea idea, auto needs) { note(idea, std::ranges::all_of(best, needs)); };
    const auto rideTo = [&](Cell square) { return bestRide(start, square).value_or(Ride()); };
    note(Idea::Riding, onFoot->moves > grade.moves);
    note(Idea::FarPickup, nearby->moves > grade.moves);
    noteEverywhere(Idea::EmptySquare, [&](Cell square) { return !occupantsOf(start, square).any(); });
    noteEverywhere(Idea::WalkToMount, [&](Cell square) { return rideTo(square).steps > 0; });
    noteEverywhere(Idea::Detour, [&](Cell square) { return rideTo(square).detour > 0; });
    noteEverywhere(Idea::KingDecides, [&](Cell square) {
        return start.knights.size() > 1 && (*jumpsAlone)[start.size.indexOf(square)] > leastAlone;
    });
    return grade;
}

std::optional<Idea> newIdeaOf(int level) {
    return ladder[level].idea > furthestIdeaOf(level) ? std::optional(ladder[level].idea) : std::nullopt;
}

Puzzle levelPuzzle(int level) {
    const Rung& rung = ladder[level];
    Random seeds(level);
    while (true) {
        Puzzle puzzle = generate(rung.size, rung.knights, seeds.next());
        if (fewestMoves(puzzle) < rung.leastMoves) {
            continue;
        }
        const Grade grade = *gradeOf(puzzle);
        // A lone knight must have to jump, which it need not if the king is as quick on foot.
        if (rung.knights == 1 && walkingDistance(puzzle.king, puzzle.knights.front()) <= grade.moves) {
            continue;
        }
        if (grade.ideas.contains(rung.idea) && *grade.ideas.rbegin() <= furthestIdeaOf(level + 1) &&
            (!rung.unique || grade.bestSquares == 1)) {
            return puzzle;
        }
    }
}

std::optional<Puzzle> generateGraded(GridSize size, int knightCount, Difficulty difficulty,
                                     std::uint64_t seed, const std::stop_token& stop) {
    // Grading takes a search for each knight, so a crowded board has fewer rivals.
    constexpr int mostWork = 10'000'000;
    const int count = std::clamp(mostWork / size.area() / std::max(1, knightCount), 3, 41);
    Random seeds(seed);
    std::vector<std::tuple<int, int, std::uint64_t>> drawn;
    for (int index = 0; index < count; ++index) {
        const std::uint64_t own = seeds.next();
        if (const std::optional<Grade> grade = gradeOf(generate(size, knightCount, own), stop)) {
            drawn.emplace_back(grade->difficulty(), grade->moves, own);
        }
    }
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    if (drawn.empty()) {
        return generate(size, knightCount, seed);
    }
    std::ranges::sort(drawn);
    return generate(size, knightCount,
                    std::get<2>(drawn[(drawn.size() - 1) * static_cast<std::size_t>(difficulty) / 2]));
}

} // namespace triptych::knights
