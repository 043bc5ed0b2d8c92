#pragma once

#include "core/knights/heat_map.h"

namespace triptych::knights {

/// The distance tables adding up: a step for each knight, one for the king, and one that picks the best.
class SumTrace {
public:
    enum class Phase { Empty, Knight, King, Best };

    /// Both must outlive this. `finished` is the position's heat map, which is slow to make.
    SumTrace(const Position& position, const HeatMap& finished)
        : m_position(position), m_finished(finished) {}

    [[nodiscard]] int length() const { return knightCount() + 2; }
    /// What the last of `step` steps did. In the `Knight` phase it added knight `step - 1`.
    [[nodiscard]] Phase phaseAt(int step) const;
    /// The totals after `step` steps.
    [[nodiscard]] HeatMap stateAt(int step) const;

private:
    [[nodiscard]] int knightCount() const { return static_cast<int>(m_position.knights.size()); }

    const Position& m_position;
    const HeatMap& m_finished;
};

/// One square's entries in the model program's tables, once a knight has been added. Each may be `noTotal`.
struct SquareSum {
    /// That knight's jumps to the square, and its fewest moves there with the king.
    int alone = 0;
    int carrying = 0;
    /// The jumps of all the knights so far, and the least that the king adds with any of them or on foot.
    int total = 0;
    int extra = 0;
};

/// Before the first knight, and after each.
[[nodiscard]] std::vector<SquareSum> sumsAt(const Position& position, Cell square, Riding riding);

} // namespace triptych::knights
