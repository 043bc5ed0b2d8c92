#pragma once

#include "core/knights/heat_map.h"

namespace triptych::knights {

/// The distance tables adding up: a step for each knight, one for the king, and one that picks the best.
class SumTrace {
public:
    enum class Phase { Empty, Knight, King, Best };

    /// `finished` is the position's heat map, which is slow enough to be worth making only once.
    SumTrace(Position position, HeatMap finished);

    [[nodiscard]] int length() const { return knightCount() + 2; }
    /// What the last of `step` steps did. In the `Knight` phase it added knight `step - 1`.
    [[nodiscard]] Phase phaseAt(int step) const;
    /// The totals after `step` steps.
    [[nodiscard]] HeatMap stateAt(int step) const;
    [[nodiscard]] const HeatMap& finished() const { return m_finished; }

private:
    [[nodiscard]] int knightCount() const { return static_cast<int>(m_position.knights.size()); }

    Position m_position;
    HeatMap m_finished;
};

} // namespace triptych::knights
