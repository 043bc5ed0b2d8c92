#pragma once

#include "core/common/step_number.h"
#include "core/hanoi/puzzle.h"
#include "core/hanoi/rules.h"

#include <vector>

namespace triptych::hanoi {

/// A person's way from the start: their own moves, mixed with stretches of the shortest way that they took
/// over from or asked for. Those stretches are only counted, so they may be of any length.
class MoveLine {
public:
    /// The shortest way for `followed` moves, and then `moves`.
    struct Leg {
        StepNumber first = 0;
        Position start;
        StepNumber followed = 0;
        std::vector<Move> moves;

        friend bool operator==(const Leg&, const Leg&) = default;
    };

    explicit MoveLine(Puzzle puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return m_puzzle; }
    [[nodiscard]] const std::vector<Leg>& legs() const { return m_legs; }

    [[nodiscard]] StepNumber length() const;
    [[nodiscard]] Position stateAt(StepNumber step) const;
    [[nodiscard]] Move moveAt(StepNumber step) const;
    /// Whether the person chose the move that leads on from `stateAt(step)`.
    [[nodiscard]] bool isOwnMove(StepNumber step) const;
    [[nodiscard]] bool isFinished() const { return m_end.position() == m_puzzle.goal; }

    /// Adds the move at the end, or else names the rule that it breaks.
    std::optional<BrokenRule> play(Move move);
    /// Adds `moves` moves of the shortest way, or all that remain.
    void follow(StepNumber moves);
    void finish();
    /// Drops everything after `step` moves.
    void truncate(StepNumber step);

    friend bool operator==(const MoveLine&, const MoveLine&) = default;

private:
    [[nodiscard]] const Leg& legAt(StepNumber step) const;
    void startLeg();

    Puzzle m_puzzle;
    std::vector<Leg> m_legs;
    Stacks m_end;
};

} // namespace triptych::hanoi
