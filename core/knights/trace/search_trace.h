#pragma once

#include "core/common/grid.h"

#include <vector>

namespace triptych::knights {

/// The textbook breadth-first search for a knight's distances, recorded so that any moment can be shown.
class SearchTrace {
public:
    struct Visit {
        Cell square;

        int distance = 0;
    };

    /// The first `found` visits have their distance, and the first `taken` of them have left the queue.
    struct State {
        int taken = 0;
        int found = 1;
    };

    SearchTrace(GridSize size, Cell start);

    /// In the order of their discovery, so the queue is always a slice of them.
    [[nodiscard]] const std::vector<Visit>& visits() const { return m_visits; }
    /// A step takes a square from the queue or labels its new neighbours; the last finds the queue empty.
    [[nodiscard]] int length() const { return static_cast<int>(m_states.size()) - 1; }
    [[nodiscard]] State stateAt(int step) const { return m_states[step]; }
    /// For each distance, the number of steps before the first square at that distance is taken.
    [[nodiscard]] const std::vector<int>& waveStarts() const { return m_waveStarts; }

private:
    std::vector<Visit> m_visits;
    std::vector<State> m_states;
    std::vector<int> m_waveStarts;
};

} // namespace triptych::knights
