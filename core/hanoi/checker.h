#pragma once

#include "core/common/error.h"
#include "core/hanoi/rules.h"
#include "core/hanoi/timeline.h"

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <vector>

namespace triptych::hanoi {

/// How many moves a review keeps for replay, and how many are read past a detour, which already scores 0.
inline constexpr std::size_t maxReviewedMoves = 1'000'000;

enum class Verdict {
    Shortest,
    Unreadable, ///< See `Review::error`.
    Illegal,    ///< See `Review::illegal`.
    Unfinished, ///< Legal, but it does not end at the goal.
    Longer,     ///< Legal, and it ends at the goal, by a detour.
    Wandering,  ///< Legal so far, but it goes on too long after its detour to be read to the end.
};

struct IllegalMove {
    Move move;
    BrokenRule rule{};
    /// Of the disk on top of `move.from`, if there is one.
    Colour colour = Colour::Pink;
};

/// The first move that brings the goal no nearer.
struct Detour {
    /// How many moves come before it.
    StepNumber step = 0;
    Move made;
    /// Nothing if the goal had already been reached.
    std::optional<Move> better;
    TextPlace place;
};

struct Review {
    double score = 0.0;
    Verdict verdict = Verdict::Unreadable;
    /// The legal moves that the answer begins with, up to `maxReviewedMoves` of them.
    std::vector<Move> moves{};
    /// How many were read, kept or not. An illegal move is the one after these.
    StepNumber legalMoves = 0;
    StepNumber fewestMoves = 0;
    std::optional<Error> error{};
    std::optional<IllegalMove> illegal{};
    /// May come with any verdict but `Shortest`.
    std::optional<Detour> detour{};
    /// Of what the verdict is about.
    TextPlace place{};
};

/// Marks any number of answers to one puzzle, in constant time a move and bounded memory.
class Checker {
public:
    static constexpr double fullMarks = 1.0;

    explicit Checker(Puzzle puzzle);

    [[nodiscard]] Review review(std::istream& answer) const;

private:
    Timeline m_shortest;
};

} // namespace triptych::hanoi
