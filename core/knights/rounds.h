#pragma once

#include "core/knights/timeline.h"

namespace triptych::knights {

/// A solution played with all the pieces moving at once. In each round every piece makes its next move,
/// except that the king and his carrier wait for each other on the pickup square.
class Rounds {
public:
    /// The timeline must play one gathering.
    explicit Rounds(const Timeline& solution);

    [[nodiscard]] int length() const { return m_length; }
    /// Their `firstStep` counts rounds.
    [[nodiscard]] const std::vector<Leg>& legs() const { return m_legs; }
    [[nodiscard]] Position stateAt(int round) const;
    /// The moves that lead from `stateAt(round)` to the next position.
    [[nodiscard]] std::vector<Move> movesAt(int round) const;
    [[nodiscard]] int movesBefore(int round) const;
    /// The moves of the first `rounds` rounds, one after another.
    [[nodiscard]] Timeline firstRounds(int rounds) const;

private:
    Position m_start;
    std::vector<Leg> m_legs;
    int m_length = 0;
};

} // namespace triptych::knights
