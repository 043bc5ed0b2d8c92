#pragma once

#include "core/common/step_number.h"
#include "core/hanoi/generator.h"

#include <vector>

namespace triptych::hanoi {

/// What the shortest solution asks of a player.
struct Grade {
    StepNumber moves = 0;
    /// Some disk's colour forbids going straight to where it is wanted.
    bool forcedDetour = false;
    /// Some disk may go straight, but going round is shorter.
    bool shorterDetour = false;
};

[[nodiscard]] Grade gradeOf(const Puzzle& puzzle);

enum class Difficulty { Easy, Medium, Hard };

/// A random puzzle of 3 disks and 5 to 12 moves, 4 disks and 15 to 35, or 5 disks and 40 to 100.
[[nodiscard]] Puzzle generate(Difficulty difficulty, std::uint64_t seed, Arrangement arrangement);

/// The idea that a run of levels practises.
enum class Topic {
    Classic,
    Clockwise,
    Anticlockwise,
    Neighbours,
    Mixed,
    Scattered,
    LongWayRound,
    Everything
};

struct Level {
    Topic topic = Topic::Classic;
    Puzzle puzzle;
};

/// The levels, in order. Each new idea arrives on one or two disks, and its levels then grow longer.
[[nodiscard]] const std::vector<Level>& ladder();

} // namespace triptych::hanoi
